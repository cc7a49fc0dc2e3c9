// Each command imports this first, because under the wrong Node its packages fail in ways that name no cause.
import { readFileSync } from "node:fs";

/** @type {string} Ranges of the forms `^1.2.0` and `>=1.2.0`, joined by `||`. */
const wanted = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).engines.node;
const ranges = wanted.split("||").map((range) => {
  const [major = 0, minor = 0] = range
    .replace(/[^\d.]/g, "")
    .split(".")
    .map(Number);
  return { major, minor, hasLaterMajors: range.includes(">=") };
});

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (
  !ranges.some((range) => (major === range.major ? minor >= range.minor : major > range.major && range.hasLaterMajors))
) {
  const choices = ranges.map(
    (range) => `${range.major}.${range.minor} or ${range.hasLaterMajors ? "anything later" : `a later ${range.major}`}`,
  );
  console.error(
    `Silkparty needs Node ${choices.join(", or ")}, and this is Node ${process.versions.node}. Get one from https://nodejs.org.`,
  );
  process.exit(1);
}
