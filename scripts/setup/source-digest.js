import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCE_FOLDERS = ["host", "controller", "server", "shared", "public", "scripts/build", "scripts/setup"];
const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];

/** Names a build. It goes by content, because a checkout or a copy makes file times meaningless. */
export function sourceDigest() {
  const digest = createHash("sha256");
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  for (const path of [...SETTINGS, ...sources.sort()]) {
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) digest.update(path).update(readFileSync(path));
  }
  return digest.digest("hex").slice(0, 16);
}
