// The engine sees ordinary files. Those of the collection are kept in the origin private file system
// (OPFS), where SQLite's fsync becomes a flush. All other files are in memory.

import type { FileNode, FileSystem } from "compiled-engine";

const collectionFolder = "/data/ebbing";
const durableNames = ["collection.ebbing", "collection.ebbing-wal", "collection.ebbing-journal"];
const errno = { inputOutput: 29, noSpace: 51 };

export type Handles = Map<string, FileSystemSyncAccessHandle>;

/** A worker that has just been ended may hold a file for a moment longer. */
async function openPatiently(file: FileSystemFileHandle): Promise<FileSystemSyncAccessHandle> {
  const deadline = Date.now() + 8000;
  while (true) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}

/** Opens the collection's files. The browser lets only one worker hold them at a time. */
export async function openDurableFiles(): Promise<Handles> {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle("ebbing", { create: true });
  const handles: Handles = new Map();
  for (const name of durableNames) {
    handles.set(name, await openPatiently(await folder.getFileHandle(name, { create: true })));
  }
  return handles;
}

function withErrno<Result>(files: FileSystem, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new files.ErrnoError(isFull ? errno.noSpace : errno.inputOutput);
  }
}

function backWith(handle: FileSystemSyncAccessHandle, node: FileNode, files: FileSystem) {
  const inMemory = node.node_ops;
  node.usedBytes = handle.getSize();
  node.node_ops = {
    ...inMemory,
    setattr(_node, { size, ...others }) {
      inMemory.setattr(node, others);
      if (size !== undefined) {
        withErrno(files, () => handle.truncate(size));
        node.usedBytes = size;
      }
    },
  };
  node.stream_ops = {
    ...node.stream_ops,
    read: (_stream, buffer, offset, length, at) =>
      withErrno(files, () => handle.read(buffer.subarray(offset, offset + length), { at })),
    write(_stream, buffer, offset, length, at) {
      const written = withErrno(files, () =>
        handle.write(buffer.subarray(offset, offset + length), { at }),
      );
      if (written !== length) {
        throw new files.ErrnoError(errno.noSpace);
      }
      node.usedBytes = Math.max(node.usedBytes, at + written);
      return written;
    },
    fsync() {
      withErrno(files, () => handle.flush());
      return 0;
    },
  };
}

/** A file cannot be made or removed without waiting, so an empty one stands for none. */
export function mountDurableFiles(files: FileSystem, handles: Handles) {
  files.mkdirTree(collectionFolder);
  const folder = files.lookupPath(collectionFolder).node;
  const inMemory = folder.node_ops;
  folder.node_ops = {
    ...inMemory,
    mknod(parent, name, mode, device) {
      const node = inMemory.mknod(parent, name, mode, device);
      const handle = handles.get(name);
      if (handle) {
        backWith(handle, node, files);
      }
      return node;
    },
    unlink(parent, name) {
      withErrno(files, () => {
        handles.get(name)?.truncate(0);
        handles.get(name)?.flush();
      });
      inMemory.unlink(parent, name);
    },
  };
  for (const [name, handle] of handles) {
    if (handle.getSize() > 0) {
      const regularFile = 0o100644;
      folder.node_ops.mknod(folder, name, regularFile, 0);
    }
  }
}
