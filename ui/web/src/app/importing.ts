import { signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { call, Failure } from "../engine/client";
import { changes, fail, tell } from "./notices";
import { go, route } from "./router";

export interface Source {
  text?: string;
  files?: File[];
  format?: string;
  encoding?: string;
  join?: boolean;
}

/** This source could not be read until the user names its encoding. */
export const undecoded = signal<Source>();

/** This pack shares no history with the collection, and waits for the user to want it. */
export const strangersPack = signal<Source>();

const keptSource = "ebbing-import";
const largestKept = 20_000_000;

function read({ files, ...options }: Source) {
  return call("preview.open", options, { files });
}

/** Previews a source, or merges it if it is a pack or a collection. */
export async function openSource(source: Source) {
  undecoded.value = undefined;
  strangersPack.value = undefined;
  try {
    const merged = await read(source);
    tell(merged ?? "");
    changes.value += 1;
    if (merged !== null) {
      return;
    }
    // The source is kept while it is previewed, so that a reload can read it again.
    await forgetSource();
    if ((source.files ?? []).every((file) => file.size < largestKept)) {
      await set(keptSource, source);
    }
    go("preview");
  } catch (error) {
    if (error instanceof Failure && error.code === "strangers_pack") {
      strangersPack.value = source;
      if (route.value.screen !== "copies") {
        go("copies");
      }
      return;
    }
    fail(error);
    if (error instanceof Failure && error.code === "unknown_encoding") {
      undecoded.value = source;
      if (route.value.screen !== "import") {
        go("import");
      }
    }
  }
}

/** Says whether there was a source to read again. */
export async function reopenSource(): Promise<boolean> {
  const source = await get<Source>(keptSource);
  return source !== undefined && (await read(source)) === null;
}

export function forgetSource() {
  return del(keptSource);
}
