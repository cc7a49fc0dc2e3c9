import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createBuilder } from "vite";

const SOURCE_FOLDERS = ["host", "controller", "server", "shared", "public", "scripts/build"];
const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];
const STAMP = "dist/source.sha256";

// By content, because a checkout or a copy makes file times meaningless.
const digest = createHash("sha256");
const sources = SOURCE_FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
);
for (const path of [...SETTINGS, ...sources.sort()]) {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) digest.update(path).update(readFileSync(path));
}
const stamp = digest.digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp) {
  // Nothing goes to stdout, where it would corrupt `npm pack --json`.
  console.error("Building Silkparty.");
  process.env.NODE_ENV = "production";
  await (await createBuilder({ logLevel: "warn" })).buildApp();
  writeFileSync(STAMP, stamp);
}
