// What painted silk is made of. Each material shows the kind of thing that it does.

import type { SilkId } from "../../../shared/content/silks.ts";
import type { Silk } from "../../../shared/sim/game.ts";
import { GOLD, INK } from "../paper/palette.ts";
import { memoize, type Pen, type Picture, picture } from "../paper/picture.ts";
import { put, shape, starburst, stroke } from "../paper/strokes.ts";

export interface Material {
  /** It is repeated along the strand, which runs along its x axis. */
  readonly motif: Picture;
  readonly spacing: number;
  /** A motif that hangs stays upright, however its strand runs. One that flickers comes and goes. */
  readonly motion: "lies" | "hangs" | "flickers" | "points";
}

const material = (motion: Material["motion"], spacing: number, paint: (pen: Pen) => void): Material => ({
  motif: picture(44, 60, paint),
  spacing,
  motion,
});

function cord(pen: Pen, path: string, colour: string, width: number): void {
  stroke(pen, path, INK, width + 3);
  stroke(pen, path, colour, width);
}

/** It has no ink round it, or its drops would pass for something to eat. */
const GLUE = material("hangs", 38, (pen) => {
  const goo = "M-17-4Q0-8 17-4Q12 3 13 11A3.5 3.5 0 1 1 7 11Q7 3 2 4Q-2 6-1 22A5 5 0 1 1-9 22Q-7 2-17-4Z";
  shape(pen, goo, "#e6f7a3d8", 0);
  stroke(pen, "M-6 22v3", "#fff", 2);
});
const FROST = material("hangs", 48, (pen) => shape(pen, "M-19-4Q0-10 19-4L13 12L8 3L1 26L-6 3L-12 16Z", "#dff6ff", 2));
const SPARKS = material("flickers", 52, (pen) => shape(pen, "M5-19L-11 3H-1L-5 19L11-4H1Z", "#fffbd0", 2));
const GLITTER = material("flickers", 52, (pen) => shape(pen, starburst(4, 15, 5), GOLD, 1.5));
const SPRINGS = material("lies", 62, (pen) => cord(pen, "M-19 0L-13-10L-6 10L0-10L6 10L13-10L19 0", "#dfe6ee", 3));
const FEATHERS = material("hangs", 54, (pen) => {
  shape(pen, "M-3 0Q-16 14-2 27Q14 16 3 0Z", "#fff", 2);
  stroke(pen, "M0-6V20", INK, 1.8);
});
const TURNS = material("lies", 58, (pen) => cord(pen, "M-10-9H4A9 9 0 0 1 4 9H-12M-6 2L-13 9L-6 16", GOLD, 3.5));
const THORNS = material("lies", 52, (pen) => shape(pen, "M-16 2L-12-17L-3-2H16L12 17L3 2Z", "#4a3550", 1.5));
const TATTERS = material("lies", 70, (pen) => cord(pen, "M-12 0Q-6-3-5-16M0 0Q4 5 12 15M6 0Q10-3 18-9", "#fff", 3));
const CHAIN = material("lies", 46, (pen) => cord(pen, "M-8-7H8A7 7 0 0 1 8 7H-8A7 7 0 0 1-8-7Z", "#c3cedb", 3));
const FUSE = material("lies", 90, (pen) => {
  shape(pen, "M-17-7H13V7H-17Z", "#4a3550", 2);
  cord(pen, "M13 0Q19-2 18-10", GOLD, 2);
});
const CURRENT = material("points", 52, (pen) => cord(pen, "M-5-10L6 0L-5 10", "#fff", 4));

const MADE_OF: Record<SilkId, Material | null> = {
  sticky: GLUE,
  slow: GLUE,
  snare: GLUE,
  lure: GLUE,
  attractor: GLUE,
  slippery: FROST,
  glaze: FROST,
  speedy: SPARKS,
  noisemaker: SPARKS,
  courier: SPARKS,
  doubler: GLITTER,
  nectar: GLITTER,
  spread: GLITTER,
  trampoline: SPRINGS,
  flight: FEATHERS,
  featherlight: FEATHERS,
  reversal: TURNS,
  poison: THORNS,
  drain: THORNS,
  worthless: THORNS,
  toll: THORNS,
  lowlife: THORNS,
  gobbler: THORNS,
  fragile: TATTERS,
  cutter: TATTERS,
  // It leaves nothing behind, which is all that it does.
  eraser: null,
  scour: TATTERS,
  strong: CHAIN,
  shield: CHAIN,
  "time-bomb": FUSE,
  "one-way": CURRENT,
};

export const materialOf = ({ id }: Silk): Material | null => MADE_OF[id as SilkId];

/** A length of strand with this silk on it, for cards and the field guide. */
export const silkSwatch = memoize((silk: Silk) =>
  picture(100, 60, (pen) => {
    cord(pen, "M-46 0H46", "#fff", 4);
    const { motif } = materialOf(silk) ?? {};
    if (motif) for (const x of [-22, 22]) put(pen, motif, x);
  }),
);
