import { useLayoutEffect, useRef } from "preact/hooks";
import { isBusy, settled } from "../engine/client";

/** Keys are written as on the desktop's buttons: "Space", "3", "Ctrl+Shift+Z". */
export type Keys = Record<string, () => unknown>;

/** The first that has a key gets it. */
const bindings: { current: Keys }[] = [];

/** Binds keys while the component shows. A screen's own keys come before the `common` ones. */
export function useKeys(keys: Keys, common = false) {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    bindings.splice(common ? bindings.length : 0, 0, latest);
    return () => {
      bindings.splice(bindings.indexOf(latest), 1);
    };
  }, [common]);
}

const keyNames: Record<string, string> = {
  " ": "Space",
  Escape: "Esc",
  Delete: "Del",
  ArrowLeft: "←",
  ArrowRight: "→",
};

/** A letter goes by the layout where that is Latin, and otherwise by the key's place. */
function written(event: KeyboardEvent): string {
  const byPlace = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  const name = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : (byPlace ?? keyNames[event.key] ?? event.key);
  const control = event.ctrlKey || event.metaKey ? "Ctrl+" : "";
  const shift = event.shiftKey && /^[A-Z]$/.test(name) ? "Shift+" : "";
  return control + shift + name;
}

export function isTyping(target: EventTarget | null) {
  return target instanceof Element && target.matches("input, textarea, select");
}

function belongsToBrowser(key: string, target: EventTarget | null) {
  if (isTyping(target)) {
    return (
      key !== "Esc" && (!key.startsWith("Ctrl+") || /^Ctrl\+(Shift\+)?[AVXYZ]$|^Ctrl\+C$/.test(key))
    );
  }
  const isOnControl = target instanceof Element && target.matches("button, a, summary");
  return isOnControl && (key === "Enter" || key === "Space");
}

function actionFor(key: string) {
  return bindings.find((binding) => key in binding.current)?.current[key];
}

let queued = 0;
let queue = Promise.resolve();

/** A key that comes while the engine is busy waits, and goes to what the screen shows afterwards. */
function press(key: string) {
  if (queued === 0 && !isBusy.value) {
    actionFor(key)?.();
    return;
  }
  queued += 1;
  queue = queue.then(settled).then(() => {
    queued -= 1;
    actionFor(key)?.();
  });
}

addEventListener("keydown", (event) => {
  const key = written(event);
  if (event.altKey || event.isComposing || belongsToBrowser(key, event.target)) {
    return;
  }
  if (actionFor(key) || (key === "Space" && isBusy.value)) {
    event.preventDefault();
  }
  // A key that is held must not answer card after card.
  if (!event.repeat) {
    press(key);
  }
});
