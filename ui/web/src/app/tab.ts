// Only one tab has the collection at a time.

import { signal } from "@preact/signals";
import { call, Failure, startEngine, stopEngine } from "../engine/client";

export type TabState = { is: "starting" | "open" | "elsewhere" } | { is: "failed"; error: unknown };

export const tab = signal<TabState>({ is: "starting" });

async function openForGood(): Promise<never> {
  startEngine();
  try {
    await call("open", {});
    tab.value = { is: "open" };
  } catch (error) {
    tab.value = { is: "failed", error };
  }
  // The lock is held for as long as this promise is pending.
  return new Promise(() => {});
}

/** With `steal`, the tab that has the collection gives it up. */
export async function claimCollection(steal: boolean) {
  tab.value = { is: "starting" };
  if (!isSecureContext) {
    tab.value = {
      is: "failed",
      error: new Failure("no_storage", "the page is not served over HTTPS"),
    };
    return;
  }
  // After a reload, the page that was here holds the lock for a moment longer.
  const patience = { signal: AbortSignal.timeout(1500) };
  try {
    await navigator.locks.request("ebbing", steal ? { steal } : patience, openForGood);
  } catch {
    stopEngine("The collection was opened in another tab");
    tab.value = { is: "elsewhere" };
  }
}
