import type { Traits } from "../../shared/sim/effects/traits.ts";
import type { Species } from "../../shared/sim/game.ts";

export const TEMPER_WORDS: Readonly<Record<Species["temper"], string>> = {
  calm: "Calm",
  flees: "Timid",
  chases: "Hunter",
};

const TRAIT_WORDS: readonly (readonly [keyof Traits, string])[] = [
  ["harmless", "Harmless"],
  ["morsel", "Any spider can eat it"],
  ["cannibal", "Eats its own kind"],
  ["inert", "Never trapped"],
];

/** What sets a species apart, besides its gait and its temper. */
export function traitWordsOf({ innate, silk, groupSize, trick }: Species): string[] {
  return [
    ...TRAIT_WORDS.filter(([trait]) => innate?.traits?.[trait]).map(([, words]) => words),
    ...(silk && innate === silk ? [`Feels its own ${silk.name.toLowerCase()}`] : []),
    ...(groupSize ? [`Comes ${groupSize} at a time`] : []),
    ...(trick ? [trick.does] : []),
  ];
}
