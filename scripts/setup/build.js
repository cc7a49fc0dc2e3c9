import "./node-version.js";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCE_FOLDERS = ["host", "controller", "server", "shared", "public", "scripts/build", "scripts/setup"];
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
  // A build that fails leaves parts of two, which must not pass for either.
  rmSync(STAMP, { force: true });
  // Loaded only now, after Node's version has been checked.
  const { createBuilder } = await import("vite");
  try {
    await (await createBuilder({ logLevel: "warn" })).buildApp();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
  writeFileSync(STAMP, stamp);
}
