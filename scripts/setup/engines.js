import { installWithApt } from "./apt.js";
import { findFirefox, findOnPath } from "./find-browser.js";

/** Each Debian package, and how to tell that it is here. */
const NEEDS = {
  "firefox-esr": findFirefox,
  "webkit2gtk-driver": () => findOnPath(["WebKitWebDriver"]),
  xvfb: () => findOnPath(["xvfb-run"]),
  xauth: () => findOnPath(["xauth"]),
};

const missing = () =>
  Object.entries(NEEDS)
    .flatMap(([name, find]) => (find() ? [] : name))
    .join(" ");

if (missing()) installWithApt(missing());
if (missing()) {
  console.error(`These are missing: ${missing()}. Install them, and try again.`);
  process.exit(1);
}
