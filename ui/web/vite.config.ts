import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const built = fileURLToPath(new URL("../../build-web/", import.meta.url));

export default defineConfig({
  // Every address is relative, so the folder works under any path.
  base: "./",
  publicDir: `${built}public`,
  resolve: { alias: { "compiled-engine": `${built}ebbing.js` } },
  worker: { format: "es" },
  build: {
    outDir: `${built}site`,
    emptyOutDir: true,
    // The content security policy allows no data addresses.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    license: { fileName: "licences/npm.md" },
    reportCompressedSize: false,
  },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Ebbing",
        short_name: "Ebbing",
        description: "Offline flashcards from your own questions and notes",
        display: "standalone",
        background_color: "#f6f5f1",
        theme_color: "#f6f5f1",
        icons: [192, 512].map((size) => ({
          src: `ebbing-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg}"],
        maximumFileSizeToCacheInBytes: 16_000_000,
        clientsClaim: true,
      },
    }),
  ],
});
