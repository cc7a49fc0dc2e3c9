import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { proveNotices } from "../../scripts/check-package/notices.ts";
import { checkout } from "./checkout.ts";

const BUILD = ["npm", "run", "-s", "build"];
const LEVELS = "shared/modes/blight/levels";

test.each([
  [`${LEVELS}/3.json`, '"count": 10', '"count": "10"', "swarms.0.count: Write a number, with no quotes"],
  [`${LEVELS}/5.json`, '"nest":', '"home":', "There is no point “nest”"],
  [`${LEVELS}/1.json`, /\]\s*}\s*$/, "],}", /> \d+ \| +\],}/],
  ["shared/words/languages/de.ts", /"do.start".*/, "", 'at "do.start": It is missing'],
  ["shared/modes/lobby/lobby.json", '"hub":', '"Hub":', "There is no point “hub”"],
  ["shared/modes/showtime/rigging.json", "[108, 395]", "[8, 395]", "[8, 395] is outside the frame"],
])("the build refuses %s with %s made %s, and says why with no stack", async (file, right, wrong, message) => {
  const project = checkout();
  project.edit(file, (text) => text.replace(right, wrong));
  const { code, output } = await project.run(BUILD);
  expect(output).toMatch(message);
  expect(output.replaceAll("\\", "/")).toContain(file);
  expect(output).not.toMatch(/^\s+at /m);
  expect(code).toBe(1);
});

test("the build refuses a level that is not listed", async () => {
  const project = checkout();
  project.write(`${LEVELS}/extra.json`, project.read(`${LEVELS}/1.json`));
  expect(await project.run(BUILD)).toEqual({ code: 1, output: expect.stringContaining("extra.json would never be") });
});

test("the package holds the licences of its fonts and libraries, and the package check misses none", async () => {
  const project = checkout();
  const { output } = await project.run(["npm", "pack", "--dry-run", "--json"]);
  expect(output).toContain('"dist/THIRD-PARTY-NOTICES.txt"');
  const notices = project.read("dist/THIRD-PARTY-NOTICES.txt");
  for (const name of [
    "@fontsource/fredoka",
    "@fontsource/nunito",
    "pixi.js",
    "preact",
    "valibot",
    "socket.io-client",
    "engine.io-parser",
  ])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, "m"));
  expect(notices).toContain("SIL OPEN FONT LICENSE");
  await proveNotices(project.root);

  project.write("dist/THIRD-PARTY-NOTICES.txt", notices.replaceAll("SIL OPEN FONT LICENSE", ""));
  await expect(proveNotices(project.root)).rejects.toThrow("lacks the licence of @fontsource/");
});

test("the build refuses a library that has no licence to ship", async () => {
  const project = checkout();
  project.write("host/node_modules/unlicensed/package.json", '{ "name": "unlicensed" }');
  project.write("host/node_modules/unlicensed/index.js", "console.log(1);");
  project.edit("host/pages/guide/main.tsx", (text) => `import "unlicensed"; ${text}`);
  expect(await project.run(BUILD)).toEqual({ code: 1, output: expect.stringMatching(/unlicensed .* no licence/) });
  expect(existsSync(join(project.root, "dist/source.sha256"))).toBe(false);
});
