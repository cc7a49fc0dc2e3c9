// Fails if folders of host/ or shared/ import one another in a circle. Biome looks only for circles of files.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const ROOTS = ["host", "shared"];

/** For each folder, the folders beside it that it imports, each with one import that shows it. */
const imports = new Map<string, Map<string, string>>();

for (const root of ROOTS) {
  for (const name of readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => /\.tsx?$/.test(file))) {
    const file = posix.join(root, name.replaceAll("\\", "/"));
    for (const [, specifier = ""] of readFileSync(file, "utf8").matchAll(/\b(?:from|import)\s*\(?"(\.[^"]+)"/g)) {
      const target = posix.join(posix.dirname(file), specifier);
      const [own, other] = [posix.dirname(file).split("/"), posix.dirname(target).split("/")];
      // A folder's subfolders are part of it, so the two are compared where their paths part.
      const depth = own.findIndex((part, index) => part !== other[index]) + 1;
      if (depth === 0 || other.length < depth) continue;
      const from = own.slice(0, depth).join("/");
      imports.set(
        from,
        (imports.get(from) ?? new Map()).set(other.slice(0, depth).join("/"), `${file} imports ${target}`),
      );
    }
  }
}

/** The imports that lead from `folder` back to the first of `trail`, if any do. */
function wayBack(folder: string, trail: readonly string[]): string[] | undefined {
  for (const [next, example] of imports.get(folder) ?? []) {
    const rest = next === trail[0] ? [] : !trail.includes(next) && wayBack(next, [...trail, next]);
    if (rest) return [example, ...rest];
  }
  return undefined;
}

for (const folder of imports.keys()) {
  const circle = wayBack(folder, [folder]);
  if (!circle) continue;
  console.error(`${folder} imports a folder that imports it:\n  ${circle.join("\n  ")}`);
  process.exitCode = 1;
}
