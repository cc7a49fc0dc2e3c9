import { installWithApt, run } from "./apt.js";
import { findBrowser } from "./find-browser.js";

if (!findBrowser()) installWithApt("chromium");
if (!findBrowser()) {
  console.error("Downloading Playwright's Chromium, for the browser tests.");
  run("npx playwright-core install chromium --no-shell");
}
if (!findBrowser()) {
  console.error("No browser could be installed. Install Chromium or Chrome, or set CHROME_PATH to one.");
  process.exit(1);
}
