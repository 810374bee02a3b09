import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const projectFolder = fileURLToPath(new URL("../../../../", import.meta.url));

export function programOnPath(name: string) {
  return execFileSync("which", [name], { encoding: "utf8" }).trim();
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ebbing-web-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A collection that the command line works on. */
export class Desktop {
  folder = scratchFolder();

  run(...words: string[]) {
    const program = process.env.EBBING ?? join(projectFolder, "build/ebbing");
    const output = execFileSync(program, ["--data", "data", "--json", ...words], {
      cwd: this.folder,
      encoding: "utf8",
      maxBuffer: 1e9,
    });
    return JSON.parse(output);
  }

  write(name: string, content: string | Uint8Array) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  import(text: string) {
    this.run("import", this.write("Notes.md", text));
    return this;
  }

  pack() {
    this.run("pack", "desktop.ebbing-pack");
    return join(this.folder, "desktop.ebbing-pack");
  }
}

export function numberedPairs(count: number) {
  return Array.from(
    { length: count },
    (_, index) => `Q: Question ${index + 1}?\nA: Answer ${index + 1}\n`,
  ).join("\n");
}
