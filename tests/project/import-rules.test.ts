import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), "silkparty-lint-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

/** Lints files with the project's own settings. A rule that matched nothing would pass unnoticed in CI. */
function lint(files) {
  const root = folderWith(files);
  for (const path of ["biome.json", ".gitignore", "scripts/lint"]) cpSync(path, join(root, path), { recursive: true });
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { stdout, stderr } = spawnSync(process.execPath, [biome, "lint", ...Object.keys(files)], {
    cwd: root,
    encoding: "utf8",
  });
  return stdout + stderr;
}

test.each([
  ["shared/sim/web/a.ts", "../../content/species.ts"],
  ["shared/sim/a.ts", "../protocol/messages.ts"],
  ["shared/sim/a.ts", "pixi.js"],
  ["shared/math/a.ts", "../sim/world.ts"],
  ["shared/content/a.ts", "../bots/bot.ts"],
  ["shared/bots/a.ts", "../../host/loop.ts"],
  ["server/a.ts", "../shared/sim/step.ts"],
  ["controller/screens/a.ts", "../../shared/math/vec.ts"],
  ["host/a.ts", "../server/rooms.ts"],
  ["shared/content/a.ts", "../modes/feast/rules.ts"],
  ["shared/modes/feast/a.ts", "../../party/party.ts"],
  ["shared/party/a.ts", "../browser/say.ts"],
  ["shared/art/a.ts", "../sim/world.ts"],
  ["host/screens/a.ts", "../../shared/party/actions.ts"],
  ["host/view/a.ts", "../../shared/party/party.ts"],
  ["host/audio/a.ts", "../../shared/party/runner.ts"],
])("%s may not import %s", (path, source) => {
  expect(lint({ [path]: `export type { Thing } from "${source}";` })).toContain("noRestrictedImports");
});

test.each([
  ["Math.random()", "differs between engines"],
  ["Math.atan2(1, 2)", "differs between engines"],
  ["2 ** 0.3", "differs between engines"],
  ["Date.now()", "noRestrictedGlobals"],
])("shared may not use %s", (code, complaint) => {
  expect(lint({ "shared/sim/a.ts": `export const value = ${code};` })).toContain(complaint);
});

test("a page may hold no words of its own", () => {
  expect(lint({ "host/screens/a.tsx": "export const a = <p>Hello</p>;" })).toContain("noJsxLiterals");
});

test("there are no import cycles", () => {
  const files = {
    "host/a.ts": 'import { b } from "./b.ts"; export const a = b;',
    "host/b.ts": 'import { a } from "./a.ts"; export const b = a;',
  };
  expect(lint(files)).toContain("noImportCycles");
});

test.each([
  ["two folders", { "host/a/one.ts": "../b/one.ts", "host/b/two.ts": "../a/two.ts" }, 1],
  [
    "three deep folders",
    { "shared/x/a/1.ts": "../b/2.ts", "shared/x/b/1.ts": "../c/2.ts", "shared/x/c/d/1.ts": "../../a/2.ts" },
    1,
  ],
  ["a folder and its own subfolder", { "host/a/one.ts": "./b/one.ts", "host/a/b/two.ts": "../two.ts" }, 0],
])("a circle through %s", (_title, files, status) => {
  const root = folderWith({
    "host/empty.ts": "",
    "shared/empty.ts": "",
    ...Object.fromEntries(Object.entries(files).map(([path, source]) => [path, `import type { A } from "${source}";`])),
  });
  const command = [resolve("node_modules/tsx/dist/cli.mjs"), resolve("scripts/lint/folders.ts")];
  const run = spawnSync(process.execPath, command, { cwd: root, encoding: "utf8" });
  expect([run.status, run.stderr.includes("imports a folder that imports it")]).toEqual([status, status === 1]);
});
