import { BUILT_IN } from "virtual:words";
import { type Key, msg, type ParamsArgument, type Words } from "../words/message.ts";
import { type Phrases, speaker } from "../words/phrase.ts";

let phrases = BUILT_IN;
let speak = speaker(phrases);

export function speakWith(others: Phrases): void {
  phrases = others;
  speak = speaker(others);
  Object.assign(document.documentElement, { lang: t("language.locale"), dir: t("language.direction") });
}

/** The one place where a page's message becomes text. That is empty until its words have been fetched. */
export const say = (words: Words): string => speak(words);

/** For words that a page picks itself, as against those that it is handed. */
export const t = <K extends Key>(key: K, ...params: ParamsArgument<K>): string => say(msg(key, ...params));

/** The keys of the messages in `data` for which this page has no words. */
export function missingWordsIn(data: unknown): string[] {
  if (typeof data !== "object" || data === null) return [];
  const own = "key" in data && !(String(data.key) in phrases) ? [String(data.key)] : [];
  return [...own, ...Object.values(data).flatMap(missingWordsIn)];
}

/** What guests are called until they choose a name. */
export const cheerfulNames = (): string[] => t("names").split(", ");
