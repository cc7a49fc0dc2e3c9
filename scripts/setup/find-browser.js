import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...[process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? join(folder, "Google", "Chrome", "Application", "chrome.exe") : [],
  ),
];

/** @returns {string | undefined} The path of Chromium or Chrome. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is '${chosen}', and there is no such file.`);
  return (
    chosen || findOnPath(COMMANDS) || [...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

export const findFirefox = () => findOnPath(["firefox-esr", "firefox"]);

/** @param {string[]} commands */
export function findOnPath(commands) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => commands.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}
