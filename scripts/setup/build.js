import "./node-version.js";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { sourceDigest } from "./source-digest.js";

const STAMP = "dist/source.sha256";

const stamp = sourceDigest();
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
