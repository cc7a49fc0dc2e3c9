// Which language a page speaks, and the fetching of its words.

import { FILE_SUFFIX, FIRST_SECTION, LANGUAGES } from "virtual:words";
import { storedBy } from "../protocol/stored.ts";
import { matchLanguage } from "../words/matching.ts";
import { sectionOf } from "../words/message.ts";
import type { Phrases } from "../words/phrase.ts";
import { speakWith } from "./say.ts";

/** A section that has not come after this long is asked for again. */
const FETCH_MS = 1500;

const picked = storedBy<unknown>(
  () => localStorage,
  { key: "language", version: 1 },
  (_version, id) => id,
  () => null,
);
/** Those that the page has needed. A new language is spoken only when all of them have come in it. */
const sections = new Set([FIRST_SECTION]);
const files = new Map<string, Phrases>();
const askedAt = new Map<string, number>();
let wanted = "en";
let onChange: (() => void) | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

const inAddress = (): string | null => new URLSearchParams(location.search).get("lang");

export const language = (): string => wanted;

/** `path`, with the `?lang=` of this page's address if it has one. */
export const keepingLanguage = (path: string): string => (inAddress() ? `${path}?lang=${wanted}` : path);

/** Fetches the page's words, and calls `redraw` whenever they change. It resolves when the first have come. */
export function speakLanguage(redraw?: () => void): Promise<void> {
  wanted = matchLanguage([inAddress(), picked.read(), ...navigator.languages], Object.keys(LANGUAGES));
  return new Promise((done) => {
    onChange = () => {
      done();
      redraw?.();
    };
    review();
  });
}

export function pickLanguage(id: string): void {
  wanted = id;
  picked.write(id);
  forgetInAddress();
  // Going back can bring up an earlier address of this page.
  addEventListener("popstate", forgetInAddress);
  review();
}

/** A reload would otherwise go back to the address's language. */
function forgetInAddress(): void {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  if (inAddress()) history.replaceState(history.state, "", address);
}

/** Fetches the section that holds `key`. That may fail without a word, so call this for as long as it is wanted. */
export const fetchWordsFor = (key: string, onFetched?: () => void): void => fetchSection(sectionOf(key), onFetched);

function fetchSection(section: string, onFetched?: () => void): void {
  const name = `${wanted}-${section}`;
  const lastAskedAt = askedAt.get(name) ?? 0;
  if (files.has(name) || Date.now() < lastAskedAt + FETCH_MS) return;
  askedAt.set(name, Date.now());
  // Each try has an address of its own, so that it never waits behind one that hangs.
  fetch(`/assets/${name}${FILE_SUFFIX}?${lastAskedAt}`)
    .then((response) => response.json())
    .then(
      (phrases) => {
        files.set(name, phrases);
        sections.add(section);
        review();
        onFetched?.();
      },
      () => undefined,
    );
}

function review(): void {
  clearTimeout(retry);
  const fetched = [...sections].map((section) => files.get(`${wanted}-${section}`) ?? fetchSection(section));
  if (fetched.includes(undefined)) {
    retry = setTimeout(review, FETCH_MS);
    return;
  }
  speakWith(Object.assign({}, ...fetched));
  onChange?.();
}
