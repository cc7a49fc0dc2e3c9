import { spawnSync } from "node:child_process";

/** @type {(command: string) => boolean} */
export const run = (command) => spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status === 0;

/** @type {(command: string) => boolean} */
export const isInstalled = (command) => spawnSync(command, ["--version"], { stdio: "ignore" }).error === undefined;

/**
 * Does nothing where there is no apt, and fails quietly where it may not be used.
 * @param {string} packages
 */
export function installWithApt(packages) {
  if (!isInstalled("apt-get")) return;
  console.error(`Installing with apt, for the tests: ${packages}`);
  const apt = `${process.getuid?.() === 0 ? "" : "sudo -n "}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  run(`${apt} update && ${apt} install -y ${packages}`);
}
