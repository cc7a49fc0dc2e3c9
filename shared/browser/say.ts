import compiled from "../words/en.ts?compiled";
import { type Key, type Message, msg, type ParamsArgument, type Words } from "../words/message.ts";

type Param = NonNullable<Message["params"]>[string];

const phrases = new Map(Object.entries(compiled));
const lists = new Intl.ListFormat("en-GB");

const isList = (param: Param): param is readonly Words[] => Array.isArray(param);

function fill(param: Param): string | number | boolean {
  if (typeof param !== "object") return param;
  return isList(param) ? lists.format(param.map(say)) : say(param);
}

/** The one place where a message becomes text. */
export function say(words: Words): string {
  if (typeof words === "string") return words;
  const { key, params = {} } = words;
  const phrase = phrases.get(key);
  if (!phrase) throw new Error(`This page has no words for ${key}`);
  return phrase(Object.fromEntries(Object.entries(params).map(([name, param]) => [name, fill(param)])));
}

/** For words that a page picks itself, as against those that it is handed. */
export const t = <K extends Key>(key: K, ...params: ParamsArgument<K>): string => say(msg(key, ...params));

/** Whether this page has the words for every message in `data`. One from another build may not. */
export function canSayAll(data: unknown): boolean {
  if (typeof data !== "object" || data === null) return true;
  return (!("key" in data) || phrases.has(String(data.key))) && Object.values(data).every(canSayAll);
}
