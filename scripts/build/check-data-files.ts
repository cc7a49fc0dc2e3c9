import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import parseJson from "parse-json";
import { runnerImport } from "vite";

const FOLDERS = ["shared/content", "shared/modes"];

/** Throws, naming the file and the place, unless every data file can be read and woven. */
export async function checkDataFiles(): Promise<void> {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  // The bundler's own message for a stray comma names no line.
  for (const path of paths.filter((each) => each.endsWith(".json")))
    parseJson(new TextDecoder().decode(readFileSync(path)), path);
  // Loaded here, because a wrong level throws on import, and that must not break the reading of Vite's settings.
  const { module } = await runnerImport<typeof import("./weave-data-files.ts")>("./scripts/build/weave-data-files.ts");
  module.weaveDataFiles();
}
