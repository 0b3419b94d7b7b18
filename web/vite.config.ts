import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    outDir: "../server/static",
    emptyOutDir: true,
    // A strict Content-Security-Policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // MapLibre is one large chunk, fetched only by games that have a map.
    chunkSizeWarningLimit: 1300,
  },
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
});
