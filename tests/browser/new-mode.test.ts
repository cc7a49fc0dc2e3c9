import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languageIds } from "../../scripts/build/catalogues.ts";
import { checkout } from "../project/checkout.ts";
import { openParty, shows } from "../support/browser.ts";

/** Each code block of the page, with the first file that its paragraph names. */
const steps = [...readFileSync("docs/adding-a-mode.md", "utf8").matchAll(/`(\S+\.ts)`.*\n\n```ts\n([^`]+)```/g)];

test("the page on adding a mode gives one that compiles, is playtested, and plays to its results", async () => {
  const project = checkout();
  const typecheck = () => project.run([process.execPath, "node_modules/typescript/bin/tsc"]);
  expect(steps.map(([, path]) => path.split("/").slice(0, 3).join("/"))).toEqual([
    "shared/words/en.ts",
    "shared/modes/scramble",
    "shared/modes/scramble",
    "host/modes/scramble",
    "shared/modes/modes.ts",
    "host/modes/looks.ts",
  ]);
  for (const [, path, code] of steps) {
    if (path === "host/modes/looks.ts") expect((await typecheck()).output).toMatch(/looks\.ts.*'scramble' is missing/);
    const [, imports, entries] = code.match(/^((?:import .*\n)*)([\s\S]*)$/);
    if (path.includes("/scramble/")) project.write(path, code);
    else project.edit(path, (text) => imports + text.replace(/const (ENGLISH|MODES|LOOKS)\b.* = \{\n/, `$&${entries}`));
  }
  // A plural with one form suits any language, if not well.
  const words = steps[0][2].replace("one {# coin} ", "");
  for (const id of languageIds().slice(1))
    project.edit(`shared/words/languages/${id}.ts`, (text) => text.replace("export default {\n", `$&${words}`));
  expect(await typecheck()).toEqual({ code: 0, output: "" });

  const playtest = await project.run([
    process.execPath,
    "scripts/run.js",
    "scripts/playtest/main.ts",
    "--mode",
    "scramble",
    "--matches",
    "1",
    "--json",
  ]);
  const [match] = JSON.parse(playtest.output.match(/^\{.*/m)[0]).matches;
  expect([match.seconds, match.players.some(({ won, score }) => won && score > 1)]).toEqual([30, true]);

  expect(await project.run([process.execPath, "scripts/setup/build.js"])).toEqual({
    code: 0,
    output: "Building Silkparty.\n",
  });
  const { host } = await openParty("mode=scramble&seed=1", { pagesDirectory: join(project.root, "dist/pages") });
  await host.page.keyboard.press("Space");
  await shows(host.page, "Be first to the coin");
  await host.page.keyboard.press("p");
  await shows(host.page, "Touch the coin");
  await host.hurry(8);
  await shows(host.page, /\(bot\)\s+(Magpie|Collector)[\s\S]*Rematch/);
});
