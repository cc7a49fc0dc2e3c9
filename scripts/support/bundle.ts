import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";

/** One script for a browser, which puts the entry's exports on `window[name]`. */
export async function bundle(entry: URL, name: string): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: { write: false, lib: { entry: fileURLToPath(entry), name, formats: ["iife"] } },
  });
  const [{ output }] = built as [Rolldown.RolldownOutput];
  return output[0].code;
}
