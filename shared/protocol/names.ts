// What a player's name may be. The phone and the host have to agree on it.

import { splitGraphemes } from "unicode-segmenter/grapheme";

export const NAME_CHARACTERS = 16;
const TAGGED_CHARACTERS = 10;
/** A character can be many code units. This keeps a request to rename under the limit on a phone's messages. */
export const TYPED_NAME_UNITS = 160;
const NAME_UNITS = 64;
/** This keeps a status that lists every name three times under the limit on a host's messages. */
const LISTED_UNITS = 32;
/** The longest emoji has 15. Anything longer is many letters posing as one. */
const CHARACTER_UNITS = 16;

/** Spaces, and the symbols and letters that are drawn as nothing. */
const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}]+/gu;
/** Control characters, and the marks that would turn the text around a name back to front. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\p{M}]/gu;
/** No script stacks more than four marks on a letter; taller stacks spill over other players' names. */
const TALL_STACK = /(\p{M}{4})\p{M}+/gu;

export const isBlank = (typed: string): boolean =>
  typed.replace(BLANKS, "").replace(UNPRINTABLE, "").replace(INVISIBLE, "") === "";

/** What was typed, tidied and cut to length; null if nothing of it would show. */
export function tidyName(typed: string): string | null {
  const name = cutShort(typed.replace(BLANKS, " ").replace(UNPRINTABLE, "").replace(TALL_STACK, "$1").trim(), "");
  return isBlank(name) ? null : name;
}

/** `name`, with a number after it if it could be taken for one of `others`. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(looksOf));
  let distinct = name;
  for (let number = 2; taken.has(looksOf(distinct)); number++) distinct = cutShort(name, ` ${number}`);
  return distinct;
}

/** A name as a phone's lists show it. Only one with many marks or joined emoji loses anything. */
export const listedName = (name: string): string =>
  name.length > LISTED_UNITS ? cutShort(name, "…", LISTED_UNITS) : name;

/** A name as the tag under a spider shows it. */
export function taggedName(name: string): string {
  const characters = [...splitGraphemes(name)];
  return characters.length > TAGGED_CHARACTERS ? `${characters.slice(0, TAGGED_CHARACTERS - 1).join("")}…` : name;
}

function cutShort(text: string, ending: string, mostUnits = NAME_UNITS): string {
  const characters = [...splitGraphemes(text)].filter(({ length }) => length <= CHARACTER_UNITS);
  let kept = "";
  for (const character of characters.slice(0, NAME_CHARACTERS - ending.length)) {
    if ((kept + character + ending).length > mostUnits) break;
    kept += character;
  }
  return kept.trim() + ending;
}

/** Cyrillic and Greek letters, and digits, that pass for these Latin ones from a sofa. */
const LOOK_ALIKES = {
  a: "аα",
  b: "вβ",
  c: "с",
  e: "еε",
  h: "нη",
  i: "l1іι|",
  j: "ј",
  k: "кκ",
  m: "мμ",
  o: "0оο",
  p: "рρ",
  s: "ѕ",
  t: "тτ",
  x: "хχ",
  y: "у",
};
const latinFor = (letter: string): string =>
  Object.entries(LOOK_ALIKES).find(([, alikes]) => alikes.includes(letter))?.[0] ?? letter;

/** The same for two names that look the same. */
function looksOf(name: string): string {
  const shown = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
  return [...shown].map(latinFor).join("");
}
