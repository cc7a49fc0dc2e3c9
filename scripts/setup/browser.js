import { spawnSync } from "node:child_process";
import { findBrowser } from "./find-browser.js";

/** @type {(command: string) => boolean} */
const run = (command) => spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status === 0;

if (!findBrowser() && process.platform === "linux") {
  console.error("Installing Chromium with apt, for the browser tests.");
  const apt = `${process.getuid?.() === 0 ? "" : "sudo -n "}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  run(`${apt} update && ${apt} install -y chromium`);
}
if (!findBrowser()) {
  console.error("Downloading Playwright's Chromium, for the browser tests.");
  run("npx playwright-core install chromium --no-shell");
}
if (!findBrowser()) {
  console.error("No browser could be installed. Install Chromium or Chrome, or set CHROME_PATH to one.");
  process.exit(1);
}
