import { splitGraphemes } from "unicode-segmenter/grapheme";
import { limits } from "../../shared/protocol/limits.ts";

const CHEERFUL_NAMES = [
  "Pickle",
  "Noodle",
  "Biscuit",
  "Mango",
  "Waffle",
  "Pepper",
  "Sprout",
  "Toffee",
  "Bubbles",
  "Crumpet",
  "Jelly",
  "Peanut",
  "Muffin",
  "Ziggy",
  "Pudding",
  "Doodle",
  "Nacho",
  "Pompom",
  "Turnip",
  "Fudge",
  "Wobble",
  "Pretzel",
  "Popcorn",
  "Squiggle",
];

/** Control characters, and the marks that would turn the text around a name back to front. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}]/u;
/** No script stacks more marks than this on a letter; taller stacks spill over other players' names. */
const MARKS_PAST_THE_FOURTH = /(?<=\p{M}{4})\p{M}+/gu;

export function cheerfulName(taken: readonly string[]): string {
  const free = CHEERFUL_NAMES.filter((name) => !taken.includes(name));
  return free[Math.floor(Math.random() * free.length)] ?? "Spider";
}

/** What was typed, tidied and cut to length; null if nothing of it would show. */
export function tidyName(typed: string): string | null {
  const text = typed.replace(/\s+/g, " ").replace(UNPRINTABLE, "").replace(MARKS_PAST_THE_FOURTH, "").trim();
  const kept = [...splitGraphemes(text)].slice(0, limits.nameCharacters).join("").trim();
  return VISIBLE.test(kept) ? kept : null;
}
