// The engine syncs through a copy of the user's folder in memory, since it cannot wait for a file.

import type { FileSystem } from "compiled-engine";

export const mirrorFolder = "/tmp/sync";

function isSyncFile(name: string) {
  return name.endsWith(".ebbing-sync");
}

function mirrored(files: FileSystem) {
  return files.readdir(mirrorFolder).filter(isSyncFile);
}

export async function throughMirror<Result>(
  files: FileSystem,
  folder: FileSystemDirectoryHandle,
  sync: () => Result,
): Promise<Result> {
  files.mkdirTree(mirrorFolder);
  try {
    for await (const entry of folder.values()) {
      if (entry.kind === "file" && isSyncFile(entry.name)) {
        const file = await (await folder.getFileHandle(entry.name)).getFile();
        files.writeFile(`${mirrorFolder}/${entry.name}`, new Uint8Array(await file.arrayBuffer()));
      }
    }
    const before = mirrored(files);
    const result = sync();
    const after = mirrored(files);
    // A file that replaces others is whole before any of them is removed.
    for (const name of after.filter((one) => !before.includes(one))) {
      const writer = await (await folder.getFileHandle(name, { create: true })).createWritable();
      await writer.write(files.readFile(`${mirrorFolder}/${name}`));
      await writer.close();
    }
    for (const name of before.filter((one) => !after.includes(one))) {
      await folder.removeEntry(name);
    }
    return result;
  } finally {
    for (const name of mirrored(files)) {
      files.unlink(`${mirrorFolder}/${name}`);
    }
  }
}
