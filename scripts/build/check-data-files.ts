import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import parseJson from "parse-json";
import { runnerImport } from "vite";
import type { DataError } from "../../shared/content/data-file.ts";
import { speaker } from "../../shared/words/phrase.ts";
import { englishPhrases } from "./catalogues.ts";

const FOLDERS = ["shared/content", "shared/modes"];

/** Throws, naming the file and the place, unless every data file can be read and woven. */
export async function checkDataFiles(): Promise<void> {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  // The bundler's own message for a stray comma names no line.
  for (const path of paths.filter((each) => each.endsWith(".json")))
    parseJson(new TextDecoder().decode(readFileSync(path)), path);
  try {
    // Loaded here, because a wrong level throws on import, and that must not break the reading of Vite's settings.
    const { module } = await runnerImport<typeof import("./weave-data-files.ts")>(
      "./scripts/build/weave-data-files.ts",
    );
    module.weaveDataFiles();
  } catch (error) {
    // It comes from another copy of its module, so it is known by its shape.
    const { file, problem } = error as Partial<DataError>;
    throw problem ? new Error(`${file}: ${speaker(englishPhrases())(problem)}`) : error;
  }
}
