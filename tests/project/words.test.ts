import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { say } from "../../shared/browser/say.ts";
import { ENGLISH } from "../../shared/words/en.ts";
import { isForPhones, msg, sectionOf } from "../../shared/words/message.ts";
import { checkout } from "./checkout.ts";

const sources = ["host", "controller", "shared", "scripts/build"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => /\.tsx?$/.test(path) && !/^shared.words.(en\.ts|languages)/.test(path))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

/** These are written for whoever edits a data file or the code, and no player sees them. */
const FOR_DEVELOPERS = /(data-file|web-file|level-file|invariants|debug-overlay|scripts.build.*)\.ts$/;

/** The quoted text in code that reads as English: a capitalised word, or a capitalised phrase. */
const englishIn = (code) =>
  code
    .replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*|new Error\([\s\S]*?\);/gm, "")
    .match(/(["`])[A-Z][a-z]+(?:[ ,.!?…'][^"`\n]*)?\1/g) ?? [];

/** The names of keys on a keyboard, and of the game. */
const NOT_WORDS = /^"(Enter|Space|Meta|Tab|Escape|Backquote|Silkparty)\b/;

test("every key in the catalogue is used", () => {
  expect(Object.keys(ENGLISH).filter((key) => !sources.some(({ text }) => text.includes(`"${key}"`)))).toEqual([]);
});

test("the controller has the words that it picks itself, but for the farewells that it fetches", () => {
  const code = sources.filter(({ path }) => /^controller.(?!join\.tsx)/.test(path)).map(({ text }) => text);
  const used = Object.keys(ENGLISH).filter((key) => code.some((text) => text.includes(`"${key}"`)));
  expect(used.filter((key) => !isForPhones(key) || !["phone", "farewell"].includes(sectionOf(key)))).toEqual([]);
});

test("no code that players meet holds English of its own", () => {
  expect(englishIn('const a = "Out of time!"; b(`Team red`); d("Ouch"); e("id");')).toHaveLength(3);
  const found = sources
    .filter(({ path }) => !FOR_DEVELOPERS.test(path))
    .flatMap(({ path, text }) =>
      englishIn(text).flatMap((words) => (NOT_WORDS.test(words) ? [] : `${path}: ${words}`)),
    );
  expect(found).toEqual([]);
});

test("a player's text stays text, and lists, plurals and clocks are the language's own", () => {
  const winners = ["{count}", msg("name.bot", { name: "feast.again" })];
  expect(say(msg("rivals.headline.won", { winners, count: 2 }))).toBe("{count} and feast.again (bot) win!");
  expect([59, 125].map((seconds) => say(msg("tv.clock", { seconds })))).toEqual(["0:59", "2:05"]);
});

test("the compiler refuses a wrong key, a missing or stray parameter, and one of the wrong type", async () => {
  const project = checkout({ only: ["shared", "tsconfig.json", "package.json"] });
  const uses = [
    'msg("pause.guest", { name: "Ann", seconds: 1 })',
    'msg("no.such.key")',
    'msg("pause.guest", { name: "Ann" })',
    'msg("pause.guest", { name: "Ann", seconds: "1" })',
    'msg("pause.host", { name: "Ann" })',
    'msg("tv.lobby.island.value", { needed: 2 })',
  ];
  project.write("shared/uses.ts", `import { msg } from "./words/message.ts";\n${uses.join(";\n")};`);
  const { output } = await project.run([process.execPath, "node_modules/typescript/bin/tsc", "-p", "shared"]);
  expect([...output.matchAll(/uses\.ts\((\d+),/g)].map(([, line]) => Number(line))).toEqual([3, 4, 5, 6, 7]);
});
