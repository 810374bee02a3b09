import { signal } from "@preact/signals";
import { Failure } from "../engine/client";

export const notice = signal("");
/** A failure stays until the user closes it, or does something that works. */
export const alarm = signal("");
/** It counts up at each change to the collection, so that screens load their views again. */
export const changes = signal(0);

let noticeTimer: ReturnType<typeof setTimeout> | undefined;

// A notice may cover part of the screen, so it goes at the next touch or key.
for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, () => {
    notice.value = "";
  });
}

export function tell(words: string) {
  alarm.value = "";
  if (words) {
    notice.value = words;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(
      () => {
        notice.value = "";
      },
      3000 + 30 * words.length,
    );
  }
}

function sentence(message: string) {
  // A message may start with a file's name, whose case must stay.
  const start = /^[a-z]+[ ,]/.test(message)
    ? message.charAt(0).toUpperCase() + message.slice(1)
    : message;
  return start.endsWith(".") ? start : `${start}.`;
}

/** Words a failure, with the remedy that a browser has for it. */
export function describe(error: unknown): string {
  if (!(error instanceof Failure)) {
    return sentence(error instanceof Error ? error.message : String(error));
  }
  const cause = sentence(error.message);
  switch (error.code) {
    case "needs_program":
      return "PDFs and scans need a program that a browser lacks. Paste the text here, or import the file in Ebbing on a desktop and bring a pack.";
    case "pack_lacks_history":
      return `${cause} In the other copy, write a pack of everything.`;
    case "unsaved":
      return `Cannot save. ${cause} Free some space on this device and try again. All that you did before is safe.`;
    case "no_storage":
      return `This browser gives Ebbing nowhere to keep your cards. A private window, a page without HTTPS or an old browser can be the cause. (${error.message})`;
    case "crashed":
      return `That was too much for this browser, and nothing was changed. (${error.message})`;
    default:
      return cause;
  }
}

export function fail(error: unknown) {
  alarm.value = describe(error);
}

/** Waits for a change, tells the user how it went, and says whether it worked. */
export async function run(change: Promise<string>): Promise<boolean> {
  try {
    tell(await change);
    changes.value += 1;
    return true;
  } catch (error) {
    fail(error);
    return false;
  }
}
