// Parses each language's catalogue, and checks it against the English one.

import { readdirSync } from "node:fs";
import { parse, type Token } from "@messageformat/parser";
import { runnerImport } from "vite";
import { ENGLISH } from "../../shared/words/en.ts";
import type { Phrase, Phrases } from "../../shared/words/phrase.ts";

/** A catalogue as it was written, whose keys have yet to be checked. */
type Lines = Readonly<Record<string, string>>;
export type Languages = Readonly<Record<string, Phrases>>;

const FOLDER = "shared/words/languages";

/** The counts that a game meets. A plural form that only millions or fractions take may be left out. */
const COUNTS = Array.from({ length: 130 }, (_, count) => count);

function phraseOf(tokens: readonly Token[], counted?: string): Phrase {
  const parts = tokens.map((token): Exclude<Phrase, string>[number] => {
    if (token.type === "content") return token.value;
    if (token.type === "octothorpe") return counted ? [counted, "number"] : "#";
    if (token.type === "argument") return [token.arg];
    if (token.type === "function") {
      const [style] = token.param ?? [];
      const format = style?.type === "content" ? style.value.trim() : token.key;
      if (!["number", "percent", "duration"].includes(format)) throw new Error(`There is no format "${format}"`);
      return [token.arg, format];
    }
    const inner = token.type === "select" ? counted : token.arg;
    const cases = Object.fromEntries(token.cases.map(({ key, tokens }) => [key, phraseOf(tokens, inner)]));
    if (!("other" in cases)) throw new Error(`{${token.arg}} has no "other" case`);
    return [token.arg, token.type, cases];
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

/** Every language is checked against the same English lines. A phrase is kept by its text, so it cannot go stale. */
const parsedLines = new Map<string, Phrase>();

function parseLine(line: string): Phrase {
  const phrase = parsedLines.get(line) ?? phraseOf(parse(line));
  parsedLines.set(line, phrase);
  return phrase;
}

const argumentsIn = (phrase: Phrase): Exclude<Exclude<Phrase, string>[number], string>[] =>
  typeof phrase === "string"
    ? []
    : phrase.flatMap((part) =>
        typeof part === "string" ? [] : [part, ...Object.values(part[2] ?? {}).flatMap(argumentsIn)],
      );

/** A number may become a plural, as the language needs. Nothing else may differ. */
function signatureOf(phrase: Phrase): string {
  const kinds = argumentsIn(phrase).map(([name, format, cases = {}]) => {
    if (format === "select") return `${name}: ${Object.keys(cases).sort().join("/")}`;
    return `${name}: ${!format ? "text" : format === "percent" || format === "duration" ? format : "number"}`;
  });
  return [...new Set(kinds)].sort().join(", ") || "none";
}

function checkPlurals(phrase: Phrase, locale: string): void {
  const rules = new Intl.PluralRules(locale);
  const known: string[] = rules.resolvedOptions().pluralCategories;
  for (const [name, format, cases = {}] of argumentsIn(phrase)) {
    const forms = Object.keys(cases).filter((key) => !key.startsWith("="));
    // One that has only `other` does not inflect.
    if (format !== "plural" || forms.length === 1) continue;
    const stray = forms.find((form) => !known.includes(form));
    const lacking = COUNTS.find((count) => !(`=${count}` in cases || rules.select(count) in cases));
    if (stray) throw new Error(`{${name}} has "${stray}", which this language does not use`);
    if (lacking !== undefined) throw new Error(`{${name}} lacks "${rules.select(lacking)}"`);
  }
}

/** Throws, naming every key that is missing, unused, or wrong. */
export function phrasesOf(file: string, catalogue: Lines, english: Lines): Phrases {
  const faults: string[] = [];
  const phrases: Phrases = {};
  for (const key of new Set([...Object.keys(english), ...Object.keys(catalogue)])) {
    const [source, model] = [catalogue[key], english[key]];
    try {
      if (source === undefined) throw new Error(`It is missing. In English it is: ${model}`);
      if (model === undefined) throw new Error("English has no such key, so it would never be shown");
      const phrase = parseLine(source);
      const [given, wanted] = [signatureOf(phrase), signatureOf(parseLine(model))];
      if (given !== wanted) throw new Error(`Its parameters are (${given}), and must be (${wanted})`);
      checkPlurals(phrase, catalogue["language.locale"] ?? "en");
      phrases[key] = phrase;
    } catch (error) {
      faults.push(`${file}, at "${key}": ${(error as Error).message}`);
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return phrases;
}

export const englishPhrases = (): Phrases => phrasesOf("shared/words/en.ts", ENGLISH, ENGLISH);

/** A language's id is its file's name. */
export const languageIds = (): string[] => [
  "en",
  ...readdirSync(FOLDER).flatMap((name) => name.match(/^[\w-]+(?=\.ts$)/) ?? []),
];

/** `fallback` gives the lines that a language lacks. */
async function readLanguages(fallback: Lines): Promise<Languages> {
  const languages: Record<string, Phrases> = { en: englishPhrases() };
  for (const id of languageIds().filter((each) => each !== "en")) {
    const file = `${FOLDER}/${id}.ts`;
    const { module } = await runnerImport<{ default: Lines }>(`./${file}`, { configFile: false });
    languages[id] = phrasesOf(file, { ...fallback, ...module.default }, ENGLISH);
  }
  return languages;
}

let loaded: Promise<Languages> | undefined;

/** They are read once, because several parts of a build need them. */
export const loadLanguages = (): Promise<Languages> => (loaded ??= readLanguages({}));

/** In a draft, a key that has yet to be translated is in English. */
export const loadDrafts = (): Promise<Languages> => readLanguages(ENGLISH);
