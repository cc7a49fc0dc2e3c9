// A message's text as the build has parsed it, and how that is said. Numbers, plurals and lists are `Intl`'s.

import type { Message, Words } from "./message.ts";

/** An argument is its name and, unless it is text, its format. A plural or a select has its cases too. */
type Argument = readonly [name: string, format?: string, cases?: Readonly<Record<string, Phrase>>];
export type Phrase = string | readonly (string | Argument)[];
export type Phrases = Record<string, Phrase>;

type Params = NonNullable<Message["params"]>;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** So marked, text keeps its own direction, and does not turn the sentence around it. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

/** Makes what turns messages into text. `phrases` may grow later, and a message that it lacks says nothing. */
export function speaker(phrases: Phrases): (words: Words) => string {
  const locale = String(phrases["language.locale"] ?? "en");
  const numbers = (options?: Intl.NumberFormatOptions): Intl.NumberFormat => new Intl.NumberFormat(locale, options);
  const [plain, percent, twoDigits] = [numbers(), numbers({ style: "percent" }), numbers({ minimumIntegerDigits: 2 })];
  const plurals = new Intl.PluralRules(locale);
  const places = new Intl.PluralRules(locale, { type: "ordinal" });
  const lists = new Intl.ListFormat(locale);

  const inSentence = (words: Words): string =>
    typeof words === "string" && (phrases["language.direction"] === "rtl" || RIGHT_TO_LEFT.test(words))
      ? isolated(words)
      : say(words);

  function sayArgument([name, format, cases]: Argument, params: Params): string {
    const value = params[name];
    const number = Number(value);
    if (cases) {
      const category = (format === "plural" ? plurals : places).select(number);
      const keys = [...(format === "select" ? [String(value)] : [`=${number}`, category]), "other"];
      // The name may be a stranger's, such as "constructor".
      const key = keys.find((each) => Object.keys(cases).includes(each));
      return sayPhrase(cases[key ?? ""], params);
    }
    if (format === "duration")
      return `${plain.format(Math.floor(number / 60))}:${twoDigits.format(Math.floor(number % 60))}`;
    if (format) return (format === "percent" ? percent : plain).format(number);
    if (Array.isArray(value)) return lists.format(value.map(inSentence));
    return inSentence(typeof value === "object" ? (value as Message) : String(value ?? ""));
  }

  const sayPhrase = (phrase: Phrase | undefined, params: Params): string =>
    typeof phrase === "string"
      ? phrase
      : Array.isArray(phrase)
        ? phrase.map((part) => (typeof part === "string" ? part : sayArgument(part, params))).join("")
        : "";

  const say = (words: Words): string =>
    typeof words === "string" ? words : sayPhrase(phrases[words.key], words.params ?? {});

  return say;
}
