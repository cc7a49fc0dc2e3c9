import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { NOTICES } from "../build/notices.ts";
import { readBundled } from "../check-browsers/bundled.ts";

/** Throws unless the package in `folder` has the whole licence of each library and font in its pages. */
export async function proveNotices(folder: string): Promise<void> {
  const notices = readFileSync(join(folder, NOTICES), "utf8");
  const assets = readdirSync(join(folder, "dist/pages/assets"));
  const fonts = readdirSync("node_modules/@fontsource").filter((font) => assets.some((name) => name.startsWith(font)));
  const { libraries } = await readBundled();
  for (const name of [...libraries.keys(), ...fonts.map((font) => `@fontsource/${font}`)]) {
    const source = join("node_modules", name);
    const licence = readdirSync(source).find((file) => /^licen[cs]e/i.test(file));
    if (!licence || !notices.includes(readFileSync(join(source, licence), "utf8").trim()))
      throw new Error(`The package lacks the licence of ${name}.`);
  }
}
