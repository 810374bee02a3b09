// The place is in the address after "#", so a reload keeps it and any static host can serve it.

import { signal } from "@preact/signals";
import type { Params } from "../engine/calls";

function readAddress() {
  const [path = "", query = ""] = location.hash.replace(/^#\/?/, "").split("?");
  return { screen: path || "today", params: Object.fromEntries(new URLSearchParams(query)) };
}

export const route = signal(readAddress());
addEventListener("popstate", () => {
  route.value = readAddress();
});

export function addressOf(screen: string, params: Params = {}) {
  const query = new URLSearchParams(params).toString();
  return query ? `#/${screen}?${query}` : `#/${screen}`;
}

/** Counts the places of this app that lie behind the present one. */
function depth(): number {
  return history.state?.depth ?? 0;
}

export function go(screen: string, params: Params = {}) {
  history.pushState({ depth: depth() + 1 }, "", addressOf(screen, params));
  route.value = readAddress();
}

/** Goes to a place that takes the present one's turn, so that Back passes over that. */
export function replace(screen: string, params: Params = {}) {
  history.replaceState({ depth: depth() }, "", addressOf(screen, params));
  route.value = readAddress();
}

/** Leaves a screen whose work is done. A user who went elsewhere in the meantime stays there. */
export function finish(done: string, next: string) {
  if (route.value.screen === done) {
    replace(next);
  }
}

export function goBack() {
  if (depth() > 0) {
    history.back();
  } else {
    replace("today");
  }
}

/** Each sitting has an address of its own, so that coming back from the editor goes on with it. */
export function study(source: Params = {}) {
  go("review", { ...source, sitting: Date.now().toString(36) });
}
