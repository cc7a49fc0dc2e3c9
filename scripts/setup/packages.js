// Set-up scripts are plain JavaScript on Node's own modules, because they run before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {Record<string, { version: string, optional?: boolean }>} Packages */

/** @type {(lockfile: string) => Packages} */
const packagesIn = (lockfile) => (existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {});

const installed = packagesIn("node_modules/.package-lock.json");
const isMissingAny = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) =>
    path !== "" && !optional && (installed[path]?.version !== version || !existsSync(path)),
);

if (isMissingAny) {
  console.error("Installing packages. This needs the internet, once.");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error("The packages could not be installed. Check the internet connection, and try again.");
    process.exit(1);
  }
}
