import { defineConfig } from "vite";
import { PAGES } from "./server/pages.ts";

export default defineConfig({
  // Builds the pages and then the server.
  builder: {},
  environments: {
    client: {
      build: {
        outDir: "dist/pages",
        // Guests bring old phones.
        target: ["safari15", "chrome96", "firefox100"],
        // The content security policy allows no inline fonts.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 800,
        rolldownOptions: { input: Object.values(PAGES) },
      },
    },
    ssr: {
      build: { outDir: "dist/server", copyPublicDir: false, rolldownOptions: { input: "server/main.ts" } },
    },
  },
});
