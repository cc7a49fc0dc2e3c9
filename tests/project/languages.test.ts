import { expect, test } from "vitest";
import { loadLanguages, phrasesOf } from "../../scripts/build/catalogues.ts";
import { distinctName, tidyName } from "../../shared/protocol/names.ts";
import { matchLanguage } from "../../shared/words/matching.ts";
import { msg } from "../../shared/words/message.ts";
import { speaker } from "../../shared/words/phrase.ts";

const languages = await loadLanguages();
const ids = Object.keys(languages);

test("the twelve languages that the manual names are there", () => {
  expect(ids).toEqual(expect.arrayContaining("ar de en es fr ja ko nl pl pt ru zh".split(" ")));
});

test.each([
  [["pt-PT"], "pt"],
  [["de-CH", "fr"], "de"],
  [["sv", "nb-NO", "nl-BE", "en"], "nl"],
  [["zh-Hans-CN"], "zh"],
  [[null, " PT_br "], "pt"],
  [["fil", "constructor", ""], "en"],
])("%j gets %s", (wanted, id) => expect(matchLanguage(wanted, ids)).toBe(id));

test.each([
  [{}, /"a": It is missing/],
  [{ a: "{n, number} {who}", b: "" }, /"b": English has no such key/],
  [{ a: "{n, number}" }, /parameters are \(n: number\), and must be \(n: number, who: text\)/],
  [{ a: "{n} {who}" }, /parameters/],
  [{ a: "{n, plural, one {#} other {#}} {who}" }, /lacks "many"/],
  [{ a: "{n, plural, one {#} two {#} other {#}} {who}" }, /"two", which this language does not use/],
  [{ a: "{n, number} {who" }, /ru.ts, at "a"/],
])("a catalogue with %j is refused", (entries, fault) => {
  const english = { "language.locale": "en", a: "{n, number} {who}" };
  expect(() => phrasesOf("ru.ts", { "language.locale": "ru", ...entries }, english)).toThrow(fault);
});

test("plurals, numbers and lists are each language's own", () => {
  const inRussian = speaker(languages.ru);
  expect([1, 3, 5, 21].map((wins) => inRussian(msg("results.wins", { wins })))).toEqual([
    "1 победа",
    "3 победы",
    "5 побед",
    "21 победа",
  ]);
  expect(speaker(languages.de)(msg("number", { number: 1234.5 }))).toBe("1.234,5");
  expect(speaker(languages.es)(msg("phone.colour.worn-by", { names: ["A", "B", "C"] }))).toBe("A, B y C");
});

test("a name keeps its own direction in a sentence that runs the other way", () => {
  expect(speaker(languages.en)(msg("ask.kick", { name: "عنكبوت" }))).toBe("Kick \u2068عنكبوت\u2069?");
  expect(speaker(languages.ar)(msg("ask.kick", { name: "Ann!" }))).toContain("\u2068Ann!\u2069");
});

test.each(ids)("the cheerful names in %s are enough for a full field, and can be told apart", (id) => {
  const names = languages[id].names.split(", ");
  expect(names.length).toBeGreaterThanOrEqual(16);
  expect(names.map((name, index) => distinctName(tidyName(name), names.slice(0, index)))).toEqual(names);
});
