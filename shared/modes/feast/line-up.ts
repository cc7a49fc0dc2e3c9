import { type SpeciesId, species } from "../../content/species.ts";
import { pick, type Random } from "../../math/random.ts";
import type { Species } from "../../sim/game.ts";

/** A party's first match, in the order that teaches it best. */
export const FIRST_LINE_UP: readonly SpeciesId[] = ["larva", "spiderling", "fruit-fly", "cricket", "hornet"];

const flies = ({ gait }: Species): boolean => gait.arrives === "flying";

/** One species is drawn for each role, so every line-up has prey and predators, walkers and flyers. Easy ones come first. */
const ROLES: readonly ((kind: Species) => boolean)[] = [
  (kind) => kind.innate?.traits?.morsel === true,
  (kind) => !flies(kind) && kind.points >= 1 && kind.points <= 2,
  (kind) => flies(kind) && kind.points >= 1 && kind.points <= 3,
  (kind) => kind.points === 0 || kind.points === 3 || kind.points === 4,
  (kind) => !flies(kind) && kind.points >= 5,
  (kind) => (flies(kind) && kind.points >= 5) || kind.points === 2,
];

export function drawLineUp(random: Random): string[] {
  const lineUp: Species[] = [];
  const all: readonly Species[] = Object.values(species);
  for (const suits of ROLES) {
    const isNew = (kind: Species): boolean => lineUp.every(({ silk }) => silk !== kind.silk);
    lineUp.push(
      pick(
        random,
        all.filter((kind) => suits(kind) && isNew(kind)),
      ),
    );
  }
  return lineUp.map(({ id }) => id);
}
