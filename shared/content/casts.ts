import { pick, type Random } from "../math/random.ts";
import type { Species } from "../sim/game.ts";
import { type SpeciesId, species } from "./species.ts";

/** A party's first match, in the order that teaches it best. */
export const FIRST_CAST: readonly SpeciesId[] = ["larva", "spiderling", "fruit-fly", "cricket", "hornet"];

const flies = ({ gait }: Species): boolean => gait.arrives === "flying";
const worth = ({ points, groupSize = 1 }: Species): number => points * groupSize;

/** One species is drawn for each role, so every cast has prey and predators, walkers and flyers. Easy ones come first. */
const ROLES: readonly ((kind: Species) => boolean)[] = [
  (kind) => kind.innate?.traits?.morsel === true,
  (kind) => !flies(kind) && worth(kind) >= 1 && worth(kind) <= 2,
  (kind) => flies(kind) && worth(kind) >= 1 && worth(kind) <= 3,
  (kind) => worth(kind) === 0 || worth(kind) === 3 || worth(kind) === 4,
  (kind) => !flies(kind) && worth(kind) >= 5,
  (kind) => (flies(kind) && worth(kind) >= 5) || worth(kind) === 2,
];

export function drawCast(random: Random): string[] {
  const cast: Species[] = [];
  const all: readonly Species[] = Object.values(species);
  for (const suits of ROLES) {
    const isNew = (kind: Species): boolean => cast.every(({ silk }) => silk !== kind.silk);
    cast.push(
      pick(
        random,
        all.filter((kind) => suits(kind) && isNew(kind)),
      ),
    );
  }
  return cast.map(({ id }) => id);
}
