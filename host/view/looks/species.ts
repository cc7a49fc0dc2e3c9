import type { SpeciesId } from "../../../shared/content/species.ts";
import { type Cutout, pair } from "../paper/cutouts.ts";
import { eyesOf } from "../paper/faces.ts";
import { memoize, type Pen, type Picture, picture } from "../paper/picture.ts";
import { type BugLook, isWing, type Limb } from "./species/anatomy.ts";
import { FLYERS } from "./species/flyers.ts";
import { BRUISED_FRUIT, FRESH_FRUIT, ROTTEN_FRUIT } from "./species/fruit.ts";
import { HOPPERS } from "./species/hoppers.ts";
import { WALKERS } from "./species/walkers.ts";
import { WORMS } from "./species/worms.ts";

/** Each bug is painted from above, facing right, for a body of this radius. */
export const LOOK_RADIUS = 20;

const PORTRAIT_SIZE = 102;

export const SPECIES_LOOKS: Readonly<Record<SpeciesId, BugLook>> = { ...WALKERS, ...HOPPERS, ...WORMS, ...FLYERS };

/** Points matter only to fruit, which rots as it loses them. */
export function lookOf(species: string, points: number): BugLook {
  if (species === "fruit") return points > 0 ? FRESH_FRUIT : points === 0 ? BRUISED_FRUIT : ROTTEN_FRUIT;
  return SPECIES_LOOKS[species as SpeciesId];
}

const bothOf = ({ motion, cutout }: Limb): Cutout => (motion === "tail" ? cutout : pair(cutout));

function paintAtRest(pen: Pen, { body, face, legs = [], limbs = [], segments = [] }: BugLook): void {
  for (const { hip, knee, foot, paint } of legs) pair(paint(hip, knee, foot)).paint(pen);
  for (const { x, cutout } of [...segments].reverse()) {
    pen.translate(x, 0);
    cutout.paint(pen);
    pen.translate(-x, 0);
  }
  const under = limbs.filter((limb) => !isWing(limb)).map(bothOf);
  const over = limbs.filter(isWing).map(bothOf);
  for (const cutout of [...under, ...body, eyesOf(face, "usual"), ...over]) cutout.paint(pen);
}

export const portraitOf = (look: BugLook): Picture =>
  picture(PORTRAIT_SIZE, PORTRAIT_SIZE, (pen) => paintAtRest(pen, look));

/** A whole bug, standing still. */
export const bugPicture = memoize((species: string) => portraitOf(lookOf(species, 1)));
