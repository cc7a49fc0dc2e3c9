// Fails if a page uses anything that one of the oldest browsers lacks.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { OLDEST_BROWSERS } from "../build/oldest-browsers.ts";
import { readBundled } from "./bundled.ts";
import { browsersLacking } from "./features.ts";
import { isHarmless } from "./harmless.ts";
import { tooNewInScripts } from "./scripts.ts";
import { tooNewInStyles } from "./styles.ts";

const ES_CHECK = "node_modules/es-check/lib/cli/index.js";
const NOTICE = "dist/pages/assets/too-old-*.js";

const passesEsCheck = (...flags: string[]): boolean =>
  spawnSync(process.execPath, [ES_CHECK, ...flags, "--checkFeatures"], { stdio: "inherit" }).status === 0;

const query = Object.entries(OLDEST_BROWSERS).map(([browser, version]) => `${browser} ${version}`);
const syntaxChecks = [
  passesEsCheck("checkBrowser", "dist/pages/assets/*.js", "--module", "--browserslistQuery", query.join()),
  // The notice names newer features in order to test for them.
  passesEsCheck("es5", NOTICE, "--allowList", "ErrorCause"),
];

const { ours, libraries, styles } = await readBundled();
const folder = mkdtempSync(join(tmpdir(), "silkparty-libraries-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const paths = new Map([...ours].map((path) => [relative(".", path).replaceAll("\\", "/"), path]));
for (const [library, modules] of libraries) {
  const path = join(folder, `${paths.size}.js`);
  writeFileSync(path, [...modules, "export {};"].join("\n"));
  paths.set(library, path);
}

const uses = [...tooNewInScripts(paths), ...[...styles].flatMap(([name, css]) => tooNewInStyles(name, css))];
const faults = uses
  .filter(({ source, feature }) => !isHarmless(source, feature))
  .map(
    ({ source, feature, place }) =>
      `${source}: ${feature} is not in ${browsersLacking(feature).join(", ")}\n    ${place}`,
  );
for (const fault of new Set(faults)) console.error(fault);

if (faults.length > 0 || syntaxChecks.includes(false)) {
  console.error("Do without these, or test for them first. See 'Old browsers' in docs/development.md.");
  process.exit(1);
}
console.log(`The pages use nothing newer than ${query.join(", ")}.`);
