import { type SpeciesId, species } from "../../content/species.ts";
import { pick, type Random } from "../../math/random.ts";
import type { Species } from "../../sim/game.ts";

/** A party's first match, in the order that teaches it best. Its two fruit flies share a silk. */
export const FIRST_LINE_UP: readonly SpeciesId[] = [
  "larva",
  "wingless-fruit-fly",
  "fruit-fly",
  "grasshopper",
  "hornet",
];

const ALL: readonly Species[] = Object.values(species);

const flies = ({ gait }: Species): boolean => gait.arrives === "flying";

/** Larvae, a small meal, a middling bug that gets about the other way, and a predator. A room can follow three silks. */
export function drawLineUp(random: Random): string[] {
  const draw = (suits: (kind: Species) => boolean): Species =>
    pick(
      random,
      ALL.filter((kind) => kind.silk && suits(kind)),
    );
  const small = draw(({ points }) => points === 1 || points === 2);
  const middling = draw((kind) => kind.points <= 4 && flies(kind) !== flies(small));
  const predator = draw(({ points }) => points >= 5);
  return [species.larva, small, middling, predator].map(({ id }) => id);
}
