import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { base32nopad } from "@scure/base";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { MOST_CORNERS } from "../../shared/content/webs/web-file.ts";
import { readDocument, toPlay, weaveOf } from "../../shared/webs/document.ts";
import { fileOf, fileOfList, fragmentOf, MOST_BYTES, websIn } from "../../shared/webs/files.ts";
import { KITE, refusalOf } from "../support/webs.ts";

const open = (text) => websIn(text).map((read) => read());
const clean = JSON.stringify(KITE, null, 2);
const link = `http://192.168.1.7:3000/host${fragmentOf(KITE)}`;

const builtIn = readdirSync("shared/modes", { recursive: true }).filter((name) => name.endsWith(".json"));

test.each(builtIn)("%s opens, fits, and saves back unchanged, as a file and as a link", (name) => {
  const text = readFileSync(join("shared/modes", name), "utf8").replaceAll("\r", "");
  const [web] = open(text);
  expect([fileOf(web), weaveOf(web).misfits, open(fragmentOf(web))]).toEqual([text, [], [web]]);
});

test.each([
  ["Windows line ends", clean.replaceAll("\n", "\r\n")],
  ["comments and a trailing comma", `// Mine\n${clean.replace(/\]\n}/, "], /* done */\n}")}`],
  ["no version or mode", JSON.stringify({ name: "Kite", lines: KITE.lines })],
  ["a capital", clean.replace("feast", " Feast")],
  ["a name with stray marks", clean.replace("Kite", " Kite\\u202e\\n")],
  ["a link in a sentence", `Try this (${link}). It is fun!`],
  ["a link that mail has wrapped, with words after it", `${link.replace(/(.{60})/g, "$1\r\n")}\nsee you`],
  ["a link in capitals", link.toUpperCase()],
  ["a link that was escaped", encodeURIComponent(link)],
  ["a list of one", fileOfList([KITE])],
])("the same web comes from %s", (_name, text) => {
  expect(open(text)).toEqual([KITE]);
});

const bomb = base32nopad.encode(Uint8Array.from([0, 0, 0, 0, ...deflateSync(new Uint8Array(5e7)), 0, 0, 0, 0, 0]));

test.each([
  ["nothing", " \n", "It is empty."],
  ["half of a file", clean.slice(0, 100), "It ends too soon."],
  ["curly quotes", clean.replace('"name"', "“name”"), "Line 4 has curly or single quotes."],
  ["a lost comma", clean.replace('"Kite",', '"Kite"'), 'Line 5 is not JSON, from "lines"'],
  ["a key given twice", clean.replace("{", '{"lines": [],'), "Line 5 gives lines a second time."],
  ["UTF-16", Buffer.from(clean, "utf16le").toString(), "Save it as UTF-8."],
  ["another program's file", '{ "name": "silkparty" }', "At lines: This is missing."],
  ["a misspelt key", clean.replace('"lines"', '"Lines"'), "Write Lines as lines."],
  ["a newer version", '{ "version": 2, "mode": "tag", "shapes": [] }', "Update this one."],
  ["a newer list", '{ "version": 2, "webs": [{}] }', "Update this one."],
  ["an unknown mode", clean.replace("feast", "tag"), '"tag" is not known. Use one of: feast, blight'],
  ["deep brackets", "[".repeat(1e5), "nested too deeply"],
  ["a changed link", link.replace(/(web=.)./, "$17"), "cut short or changed"],
  ["a link that inflates without end", `#web=${bomb}`, "The limit is 1,000 KB."],
  ["one byte too many", clean.padEnd(MOST_BYTES + 1), "The limit is 1,000 KB."],
])("%s is refused, and the cause is named", (_name, text, message) => {
  expect(refusalOf(() => open(text))).toContain(message);
});

test("a link that is cut anywhere says so, and a file may reach its limit", () => {
  for (let length = link.indexOf("=") + 1; length < link.length - 8; length++)
    expect(refusalOf(() => open(link.slice(0, length)))).toContain("cut short");
  expect(open(clean.padEnd(MOST_BYTES))).toEqual([KITE]);
});

test("a web past its limits of strands or corners is refused", () => {
  const grid = (gap) => [
    ...Array.from({ length: Math.floor(1700 / gap) }, (_, at) => [
      [100 + at * gap, 170],
      [100 + at * gap, 940],
    ]),
    ...Array.from({ length: Math.floor(760 / gap) }, (_, at) => [
      [100, 170 + at * gap],
      [1800, 170 + at * gap],
    ]),
  ];
  const playing = (lines) => refusalOf(() => toPlay(readDocument({ lines })));
  expect([playing(grid(50)), playing(grid(40))]).toEqual([null, "It has more than 1,200 strands. Erase some."]);
  expect(playing(Array(MOST_CORNERS / 2 + 1).fill(KITE.lines[1]))).toBe("At lines: Keep to 4,000 points in all.");
});
