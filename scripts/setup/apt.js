import { spawnSync } from "node:child_process";

/** @type {(command: string) => boolean} */
export const run = (command) => spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status === 0;

/** @type {(command: string) => boolean} */
export const isInstalled = (command) => spawnSync(command, ["--version"], { stdio: "ignore" }).error === undefined;

/**
 * Installs only for root, as in a container. Anybody else is told the command, because it changes their whole system.
 * @param {string} packages
 */
export function installWithApt(packages) {
  if (!isInstalled("apt-get")) return;
  if (process.getuid?.() !== 0) {
    console.error(`The tests can use ${packages}. To install with apt, run as root: apt-get install ${packages}`);
    return;
  }
  console.error(`Installing with apt, for the tests: ${packages}`);
  const apt = "DEBIAN_FRONTEND=noninteractive apt-get -qq";
  run(`${apt} update && ${apt} install -y ${packages}`);
}
