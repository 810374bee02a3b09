// A new version is fetched in the background. It starts when the user says so, or after the last tab
// has closed, so it never interrupts anything.

import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";

export const applyUpdate = signal<() => void>();

export function watchForUpdates() {
  if (!("serviceWorker" in navigator)) {
    return;
  }
  const workbox = new Workbox("./sw.js");
  workbox.addEventListener("waiting", () => {
    applyUpdate.value = () => {
      workbox.addEventListener("controlling", () => location.reload());
      workbox.messageSkipWaiting();
    };
  });
  workbox.register();
}
