import compiled, { type Phrases, sections } from "../words/en.ts?compiled";
import { type Key, msg, type ParamsArgument, sectionOf } from "../words/message.ts";
import { speaker } from "../words/speaker.ts";

/** A section that has not come after this long is asked for again. */
const FETCH_MS = 1500;

const phrases = new Map(Object.entries(compiled));
const lists = new Intl.ListFormat("en-GB");
/** When each section was last asked for. It is infinite for one that has come. */
const askedAt = new Map<string, number>();

/** The one place where a page's message becomes text. That is empty on a phone which has yet to fetch its words. */
export const say = speaker(
  (key) => phrases.get(key),
  (items) => lists.format(items),
);

/** For words that a page picks itself, as against those that it is handed. */
export const t = <K extends Key>(key: K, ...params: ParamsArgument<K>): string => say(msg(key, ...params));

/** The keys of the messages in `data` for which this page has no words. */
export function missingWordsIn(data: unknown): string[] {
  if (typeof data !== "object" || data === null) return [];
  const own = "key" in data && !phrases.has(String(data.key)) ? [String(data.key)] : [];
  return [...own, ...Object.values(data).flatMap(missingWordsIn)];
}

/** Fetches the section that holds `key`. That may fail without a word, so call this for as long as it is wanted. */
export function fetchWordsFor(key: string, onFetched: () => void): void {
  const section = sectionOf(key);
  const lastAskedAt = askedAt.get(section) ?? 0;
  if (!sections || Date.now() < lastAskedAt + FETCH_MS) return;
  const { suffix, formatters } = sections;
  askedAt.set(section, Date.now());
  // It is no module, because a browser never tries a failed import again.
  const script: HTMLScriptElement & { phrases?(...formatters: unknown[]): Phrases } = document.createElement("script");
  // Each try has an address of its own, so that it never waits behind one that hangs.
  script.src = `/assets/${section}${suffix}?${lastAskedAt}`;
  script.onload = () => {
    askedAt.set(section, Infinity);
    for (const entry of Object.entries(script.phrases?.(...formatters) ?? {})) phrases.set(...entry);
    onFetched();
  };
  document.head.append(script);
}
