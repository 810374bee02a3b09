import createEngine, { type Engine, type FileSystem } from "compiled-engine";
import { mountDurableFiles, openDurableFiles } from "./durable_files";
import type { Reply, Request } from "./messages";
import { mirrorFolder, throughMirror } from "./mirror";

const blueprints = import.meta.glob<string>("../../../../assets/blueprints/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

const inputFolder = "/tmp/in";
const outputFolder = "/tmp/out";

/** Puts files where the engine looks for those that come with the program. */
function install(files: FileSystem, texts: Record<string, string>) {
  for (const [source, text] of Object.entries(texts)) {
    const path = source.replace(/^(\.\.\/)+(assets\/)?/, "/program/");
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, text);
  }
}

async function start(): Promise<Engine> {
  const [engine, handles] = await Promise.all([createEngine(), openDurableFiles()]);
  mountDurableFiles(engine.FS, handles);
  install(engine.FS, blueprints);
  engine.FS.mkdirTree(inputFolder);
  engine.FS.mkdirTree(outputFolder);
  return engine;
}

function callEngine(engine: Engine, name: string, args: object): Reply {
  const namePointer = engine.stringToNewUTF8(name);
  const argsPointer = engine.stringToNewUTF8(JSON.stringify(args));
  const reply: Reply = JSON.parse(
    engine.UTF8ToString(engine._ebbing_call(namePointer, argsPointer)),
  );
  engine._free(namePointer);
  engine._free(argsPointer);
  if (reply.error) {
    // The engine's paths mean nothing to the user.
    reply.error.message = reply.error.message.replace(
      /\/tmp\/(in|out)\/|\/(data\/ebbing|tmp\/sync)\S*: /g,
      "",
    );
  }
  return reply;
}

/** The files stay until the next ones come, since a preview reads them again. */
async function copyIn(files: FileSystem, given: File[]): Promise<string[]> {
  for (const name of files.readdir(inputFolder).filter((one) => one !== "." && one !== "..")) {
    files.unlink(`${inputFolder}/${name}`);
  }
  const paths: string[] = [];
  for (const file of given) {
    let path = `${inputFolder}/${file.name}`;
    while (paths.includes(path)) {
      path = path.replace(/(\.[^./]*)?$/, " (2)$1");
    }
    files.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    paths.push(path);
  }
  return paths;
}

async function serve(
  engine: Engine,
  { name, args, files, output, folder }: Request,
): Promise<Reply> {
  if (name.startsWith("starters")) {
    install(engine.FS, (await import("./starter_files")).default);
  }
  if (folder) {
    return throughMirror(engine.FS, folder, () =>
      callEngine(engine, name, { ...args, folder: mirrorFolder }),
    );
  }
  if (output) {
    const path = `${outputFolder}/${output.replaceAll("/", "-")}`;
    const reply = callEngine(engine, name, { ...args, output: path });
    if (!reply.error) {
      reply.file = new File([engine.FS.readFile(path)], output, {
        type: "application/octet-stream",
      });
      engine.FS.unlink(path);
    }
    return reply;
  }
  return callEngine(
    engine,
    name,
    files ? { ...args, paths: await copyIn(engine.FS, files) } : args,
  );
}

const started = start();
let served = Promise.resolve();

async function answer(request: Request): Promise<Reply> {
  let engine: Engine;
  try {
    engine = await started;
  } catch (error) {
    return { error: { code: "no_storage", message: String(error) } };
  }
  try {
    return await serve(engine, request);
  } catch (error) {
    // Only the browser's own failures leave the engine as it was.
    return {
      error: { code: error instanceof DOMException ? "other" : "crashed", message: String(error) },
    };
  }
}

self.addEventListener("message", (event: MessageEvent<Request>) => {
  served = served.then(async () => self.postMessage(await answer(event.data)));
});
