import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import parseJson from "parse-json";
import { runnerImport } from "vite";

const FOLDER = "shared/content";

/** Throws, naming the file and the place, unless every data file can be read and woven. */
export async function checkDataFiles(): Promise<void> {
  const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
  // The bundler's own message for a stray comma names no line.
  for (const path of names.map((name) => join(FOLDER, name)))
    parseJson(new TextDecoder().decode(readFileSync(path)), path);
  // Loaded here, because a wrong level throws on import, and that must not break the reading of Vite's settings.
  const { module } = await runnerImport<typeof import("./weave-data-files.ts")>("./scripts/build/weave-data-files.ts");
  module.weaveDataFiles();
}
