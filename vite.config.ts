import { defineConfig, type EnvironmentOptions, type Rolldown } from "vite";
import { loadLanguages } from "./scripts/build/catalogues.ts";
import { checkDataFiles } from "./scripts/build/check-data-files.ts";
import { compileWords } from "./scripts/build/compile-words.ts";
import { writeNotices } from "./scripts/build/notices.ts";
import { OLDEST_BROWSERS } from "./scripts/build/oldest-browsers.ts";
import { serveCards } from "./scripts/build/serve-cards.ts";
import { squeeze } from "./scripts/build/squeeze.ts";
import { tooOldNotice } from "./scripts/build/too-old-notice.ts";
import { sourceDigest } from "./scripts/setup/source-digest.js";
import { PAGES } from "./server/pages.ts";

const { "/j/:code": CONTROLLER, ...OTHER_PAGES } = PAGES;

const pages = (input: string[], emptyOutDir: boolean): EnvironmentOptions => ({
  consumer: "client",
  build: {
    outDir: "dist/pages",
    emptyOutDir,
    target: Object.entries({ ...OLDEST_BROWSERS, ios: OLDEST_BROWSERS.safari }).map((browser) => browser.join("")),
    // The content security policy allows no inline fonts.
    assetsInlineLimit: 0,
    // The big screen needs all of its script at once, and gets it over the local network.
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input,
      // Socket.IO's entry only adds `io()`, a shorthand for its `Manager`, which no page uses.
      treeshake: { moduleSideEffects: [{ test: /socket\.io-client.build.esm.index\.js$/, sideEffects: false }] },
      checks: { pluginTimings: false },
      // Fields are lowered for Safari 15. A plain assignment does that in fewer bytes than a helper.
      transform: { assumptions: { setPublicClassFields: true } },
    },
  },
});

export default defineConfig({
  plugins: [compileWords(), tooOldNotice(), serveCards(), squeeze()],
  define: { SOURCE_DIGEST: JSON.stringify(sourceDigest()) },
  builder: {
    async buildApp(builder) {
      // These come first, so that a mistake is named with no bundler's stack around it.
      await checkDataFiles();
      await loadLanguages();
      const built = [];
      for (const environment of Object.values(builder.environments)) built.push(await builder.build(environment));
      writeNotices(built as Rolldown.RolldownOutput[]);
    },
  },
  environments: {
    client: pages([...new Set(Object.values(OTHER_PAGES))], true),
    // On its own it is one small script, with none of the code that chunks shared with the host would carry.
    controller: pages([CONTROLLER], false),
    ssr: {
      build: {
        outDir: "dist/server",
        copyPublicDir: false,
        rolldownOptions: {
          input: { main: "scripts/setup/launch.js" },
          // The server finds the pages by its own place, so it stays beside the launcher.
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
  },
});
