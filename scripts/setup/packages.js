// Set-up scripts are plain JavaScript on Node's own modules, because they run before anything is installed.
import "./node-version.js";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Package */

/** @type {(lockfile: string) => Record<string, Package>} */
const packagesIn = (lockfile) => (existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {});

const { header } = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
const HERE = { os: process.platform, cpu: process.arch, libc: header.glibcVersionRuntime ? "glibc" : "musl" };

/**
 * The tools' native parts are optional packages, one for each platform. npm leaves them out without a word under
 * the wrong Node, and a folder that was copied from another machine has that machine's.
 * @param {Package} entry
 */
const isNeeded = ({ optional, os, cpu, libc }) =>
  !optional || (os?.includes(HERE.os) && cpu?.includes(HERE.cpu) && (!libc || libc.includes(HERE.libc)));

function missingPackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json"))
    .filter(([path, entry]) => path !== "" && isNeeded(entry))
    .filter(([path, { version }]) => installed[path]?.version !== version || !existsSync(path))
    .map(([path]) => path);
}

if (missingPackages().length > 0) {
  console.error("Installing packages. This needs the internet, once.");
  const { status } = spawnSync("npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund", {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error("The packages could not be installed. Check the internet connection, and try again.");
    process.exit(1);
  }
}
