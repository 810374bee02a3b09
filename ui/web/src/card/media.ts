import { call } from "../engine/client";
import type { Playable } from "./types";

const mediaTypes: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  gif: "image/gif",
  bmp: "image/bmp",
  webp: "image/webp",
  svg: "image/svg+xml",
  mp3: "audio/mpeg",
  ogg: "audio/ogg",
  flac: "audio/flac",
  wav: "audio/wav",
  m4a: "audio/mp4",
};

const mostKept = 40;
const addresses = new Map<string, string>();

/** Returns a blob address for a file of the collection. A name is never used as an address. */
export async function addressOf(name: string): Promise<string | undefined> {
  if (addresses.has(name)) {
    return addresses.get(name);
  }
  const media = await call("media", { name });
  if (!media) {
    return undefined;
  }
  const binary = atob(media.base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const address = URL.createObjectURL(
    new Blob([bytes], { type: mediaTypes[media.kind] ?? "application/octet-stream" }),
  );
  addresses.set(name, address);
  for (const [oldName, oldAddress] of [...addresses].slice(0, -mostKept)) {
    URL.revokeObjectURL(oldAddress);
    addresses.delete(oldName);
  }
  return address;
}

const player = new Audio();
let playlist: Playable[] = [];

/** Some voices send their text to a server, so only those on the device are used. */
function speak(words: string, language: string): Promise<unknown> | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService,
  );
  const voice =
    voices.find((one) => one.lang === language) ??
    voices.find((one) => one.lang.startsWith(language.slice(0, 2)));
  if (!voice) {
    return undefined;
  }
  const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice });
  speechSynthesis.speak(utterance);
  return new Promise((resolve) => Object.assign(utterance, { onend: resolve, onerror: resolve }));
}

function playAddress(address: string): Promise<unknown> {
  return new Promise((resolve) => {
    Object.assign(player, { src: address, onended: resolve, onerror: resolve });
    // A browser plays nothing before the first tap.
    player.play().catch(resolve);
  });
}

/** Plays these in turn, in place of whatever is playing. */
export async function play(items: Playable[]) {
  playlist = items;
  player.pause();
  globalThis.speechSynthesis?.cancel();
  for (const item of items) {
    const address = item.type === "sound" ? await addressOf(item.name) : undefined;
    if (playlist !== items) {
      return;
    }
    if (item.type === "speech") {
      await speak(item.words, item.language);
    } else if (address) {
      await playAddress(address);
    }
  }
}
