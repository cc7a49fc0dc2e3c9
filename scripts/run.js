// Runs a TypeScript script bundled, as the game ships. tsx names every closure that it makes, which slows the
// simulation by a third.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";

const [entry] = process.argv.splice(2, 1);
// Inside the project, so that the bundle finds its packages.
const cache = resolve("node_modules/.cache");
mkdirSync(cache, { recursive: true });
const outDir = mkdtempSync(join(cache, "script-"));
process.on("exit", () => rmSync(outDir, { recursive: true }));

await build({
  configFile: false,
  logLevel: "error",
  publicDir: false,
  build: { ssr: entry, outDir, rolldownOptions: { output: { entryFileNames: "script.mjs" } } },
});
await import(pathToFileURL(join(outDir, "script.mjs")).href);
