import { signal } from "@preact/signals";
import type { Calls } from "./calls";
import type { FailureCode, Reply, Request } from "./messages";

export class Failure extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}

export type Name = keyof Calls;
export type Arguments<N extends Name> = Calls[N][0];
export type Result<N extends Name> = Calls[N][1];

let worker: Worker | undefined;
const waiting: ((reply: Reply) => void)[] = [];
let latest: Promise<unknown> = Promise.resolve();

/** Whether any call is still waiting for its reply. */
export const isBusy = signal(false);

function settle(reply: Reply) {
  waiting.shift()?.(reply);
  isBusy.value = waiting.length > 0;
}

/** Ending the worker is as safe as a power cut: what was saved stays, and the rest is rolled back. */
export function stopEngine(message: string) {
  worker?.terminate();
  worker = undefined;
  while (waiting.length > 0) {
    settle({ error: { code: "other", message } });
  }
}

export function startEngine() {
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => stopEngine("Ebbing could not be loaded. Reload the page"));
  worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
    settle(data);
    if (data.error?.code === "crashed") {
      restartEngine("That was interrupted; try again");
    }
  });
}

export function restartEngine(message: string) {
  stopEngine(message);
  startEngine();
}

async function send(request: Request): Promise<Reply> {
  if (!worker) {
    throw new Failure("other", "The collection is not open in this tab");
  }
  const replied = new Promise<Reply>((resolve) => waiting.push(resolve));
  latest = replied;
  isBusy.value = true;
  worker.postMessage(request);
  const reply = await replied;
  if (reply.error) {
    throw new Failure(reply.error.code, reply.error.message);
  }
  return reply;
}

/** Whatever the call changes is on disk by the time that it resolves. */
export async function call<N extends Name>(
  name: N,
  args: Arguments<N>,
  extra: Pick<Request, "files" | "folder"> = {},
): Promise<Result<N>> {
  return (await send({ name, args, ...extra })).value as Result<N>;
}

export async function callForFile<N extends "pack" | "export">(
  name: N,
  args: Arguments<N>,
  output: string,
) {
  const { value, file } = await send({ name, args, output });
  return { words: value as string, file: file as File };
}

/** Resolves once every call has had its reply, and the page has drawn what came of it. */
export async function settled() {
  do {
    await latest;
    await new Promise((resolve) => setTimeout(resolve));
  } while (isBusy.value);
}
