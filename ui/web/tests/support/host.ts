import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { projectFolder } from "./programs.ts";

const site = join(projectFolder, "build-web/site");
const path = "/some/where/";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** Serves the built app on loopback, under a path, as any static host might. */
export class Host {
  address = "";
  /** This is added to the service worker, to make it a new version. */
  versionMark = "";
  served = new Map<string, Buffer>();
  private server = createServer((request, response) => {
    const name =
      new URL(request.url ?? "", "http://host").pathname.replace(path, "") || "index.html";
    if (!existsSync(join(site, name))) {
      return response.writeHead(404).end();
    }
    const bytes = readFileSync(join(site, name));
    this.served.set(name, bytes);
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(name === "sw.js" ? bytes + this.versionMark : bytes);
  });

  async start() {
    await new Promise<void>((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.address = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${path}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
