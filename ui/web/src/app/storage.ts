// Keeping the collection safe: asking the browser to keep it, and getting copies out.

import { signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { call, callForFile } from "../engine/client";

/** Whether the browser has promised not to clear the collection when space runs short. */
export const isPersistent = signal(false);
export const syncFolder = signal<FileSystemDirectoryHandle>();

let hasAsked = false;

export async function askToPersist() {
  if (!hasAsked) {
    hasAsked = true;
    isPersistent.value = await navigator.storage.persist();
  }
}

export function download(file: File) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function savePack(all: boolean): Promise<string> {
  const today = new Date().toLocaleDateString("sv");
  const { words, file } = await callForFile(
    "pack",
    { all },
    `Ebbing ${today}${all ? " whole" : ""}.ebbing-pack`,
  );
  download(file);
  return `${words} Open the file in the other copy.`;
}

/** Saves the collection's files as they are, for a desktop to recover. */
export async function saveRawFiles() {
  const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("ebbing");
  for (const name of ["collection.ebbing", "collection.ebbing-wal"]) {
    const file = await (await folder.getFileHandle(name)).getFile();
    if (file.size > 0) {
      download(file);
    }
  }
}

export async function startAfresh() {
  await (await navigator.storage.getDirectory()).removeEntry("ebbing", { recursive: true });
  location.reload();
}

export async function syncThrough(
  folder: FileSystemDirectoryHandle,
  join = false,
): Promise<string> {
  if ((await folder.requestPermission({ mode: "readwrite" })) !== "granted") {
    throw new Error("The browser was not allowed to use the folder");
  }
  const words = await call("sync", { join }, { folder });
  await set("ebbing-sync-folder", folder);
  syncFolder.value = folder;
  return words;
}

export async function stopSyncing(): Promise<string> {
  await del("ebbing-sync-folder");
  syncFolder.value = undefined;
  return "This copy no longer syncs. The folder was left as it is.";
}

/** Returns the sync folder, if the browser lets it be used without asking again. */
export async function allowedSyncFolder() {
  syncFolder.value = await get<FileSystemDirectoryHandle>("ebbing-sync-folder");
  const state = await syncFolder.value?.queryPermission({ mode: "readwrite" });
  return state === "granted" ? syncFolder.value : undefined;
}
