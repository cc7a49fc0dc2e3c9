import { build, type Rolldown } from "vite";
import { compileWords } from "../build/compile-words.ts";

/** One script for a browser, which puts the entry's exports on `window[name]`. `entry` is from the project's root. */
export async function bundle(entry: string, name: string): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    plugins: [compileWords({ isBuiltIn: true })],
    build: { write: false, lib: { entry, name, formats: ["iife"] } },
  });
  const [{ output }] = built as [Rolldown.RolldownOutput];
  return output[0].code;
}
