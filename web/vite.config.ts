/// <reference types="vitest/config" />
import { defineConfig } from "vite";
import { compress } from "./scripts/compress.mjs";

export default defineConfig({
  base: "./",
  plugins: [compress()],
  build: {
    outDir: "../server/static",
    emptyOutDir: true,
    // A strict Content-Security-Policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // MapLibre is one large chunk, fetched only by games that have a map.
    chunkSizeWarningLimit: 1300,
  },
  test: { css: { include: /\?raw/ } },
  // The Host header is kept, since an upload's Origin must match it.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", changeOrigin: false } } },
});
