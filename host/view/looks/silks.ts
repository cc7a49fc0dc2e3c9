// What painted silk is made of. Each material shows what it does.

import type { SilkId } from "../../../shared/content/silks.ts";
import type { Silk } from "../../../shared/sim/game.ts";
import { SHIELD } from "../auras.ts";
import { GOLD, INK } from "../paper/palette.ts";
import { memoize, type Pen, type Picture, picture } from "../paper/picture.ts";
import { oval, put, shape, starburst, stroke } from "../paper/strokes.ts";
import { SKULL_MARK } from "./marks.ts";

export interface Material {
  /** It is repeated along the strand, which runs along its x axis. */
  readonly motif: Picture;
  /** A motif that hangs stays upright, however its strand runs. One that flickers comes and goes. */
  readonly motion: "lies" | "hangs" | "flickers" | "points";
}

const material = (motion: Material["motion"], paint: (pen: Pen) => void): Material => ({
  motif: picture(44, 60, paint),
  motion,
});

const [SOOT, STEEL] = ["#4a3550", "#c3cedb"];

function cord(pen: Pen, path: string, colour: string, width: number): void {
  stroke(pen, path, INK, width + 3);
  stroke(pen, path, colour, width);
}

/** It has no ink round it, or its drops would pass for something to eat. */
const GLUE = material("hangs", (pen) => {
  const goo = "M-17-4Q0-8 17-4Q12 3 13 11A3.5 3.5 0 1 1 7 11Q7 3 2 4Q-2 6-1 22A5 5 0 1 1-9 22Q-7 2-17-4Z";
  shape(pen, goo, "#e6f7a3d8", 0);
  stroke(pen, "M-6 22v3", "#fff", 2);
});
const FROST = material("hangs", (pen) => shape(pen, "M-19-4Q0-10 19-4L13 12L8 3L1 26L-6 3L-12 16Z", "#dff6ff", 2));
const SPARKS = material("flickers", (pen) => shape(pen, "M5-19L-11 3H-1L-5 19L11-4H1Z", "#fffbd0", 2));
const GLITTER = material("flickers", (pen) => shape(pen, starburst(4, 15, 5), GOLD, 1.5));
const SPRINGS = material("lies", (pen) => cord(pen, "M-19 0L-13-10L-6 10L0-10L6 10L13-10L19 0", "#dfe6ee", 3));
const FEATHERS = material("hangs", (pen) => {
  shape(pen, "M-3 0Q-16 14-2 27Q14 16 3 0Z", "#fff", 2);
  stroke(pen, "M0-6V20", INK, 1.8);
});
const TURNS = material("lies", (pen) => cord(pen, "M-10-9H4A9 9 0 0 1 4 9H-12M-6 2L-13 9L-6 16", GOLD, 3.5));
const VENOM = material("hangs", (pen) => {
  shape(pen, "M0-10Q16 6 15 14A15 14 0 0 1-15 14Q-16 6 0-10Z", "#5c9e1f", 2);
  put(pen, SKULL_MARK, 0, 12, 0.8);
});
const TATTERS = material("lies", (pen) => cord(pen, "M-12 0Q-6-3-5-16M0 0Q4 5 12 15M6 0Q10-3 18-9", "#fff", 3));
const CHAIN = material("lies", (pen) => cord(pen, "M-8-7H8A7 7 0 0 1 8 7H-8A7 7 0 0 1-8-7Z", STEEL, 3));
const FUSE = material("lies", (pen) => {
  shape(pen, "M-17-7H13V7H-17Z", SOOT, 2);
  cord(pen, "M13 0Q19-2 18-10", GOLD, 2);
});
const CURRENT = material("points", (pen) => cord(pen, "M-5-10L6 0L-5 10", "#fff", 4));

const SHELLS = material("hangs", (pen) => {
  shape(pen, "M-18 2H15Q20-2 16-10Q12-4 8-3Z", "#f3e6c4", 2);
  shape(pen, oval(-3, -10, 11), "#c99a62", 2);
  stroke(pen, "M-3-10a3 3 0 1 1 3 3a6 6 0 0 1-8-8", INK, 1.8);
});
const LASSOS = material("hangs", (pen) => cord(pen, "M0 0V6C-14 16-8 26 0 26S14 16 0 6", "#e9d3a3", 3.5));
const BLOSSOMS = material("hangs", (pen) => {
  shape(pen, starburst(6, 16, 10), "#fff", 2);
  shape(pen, oval(0, 0, 6), GOLD, 1.5);
});
const MAGNETS = material("hangs", (pen) => {
  cord(pen, "M-10 18V8A10 10 0 0 1 10 8V18", STEEL, 7);
  stroke(pen, "M-10 18v0M10 18v0", "#fff", 7);
});
const GLASS = material("lies", (pen) => shape(pen, "M-19 0L0-9L19 0L0 9Z", "#dff6ff", 2));
const NOTES = material("hangs", (pen) => {
  cord(pen, "M2 8V-16Q6-8 13-8", "#fff", 3.5);
  shape(pen, oval(-4, 9, 8, 6), "#fff", 2);
});
const LETTERS = material("hangs", (pen) => {
  shape(pen, "M-15 0H15V20H-15Z", "#fff", 2);
  stroke(pen, "M-15 0L0 12L15 0", INK, 2);
});
const TWINS = material("hangs", (pen) => {
  cord(pen, "M-17-6L-7 6M-7-6L-17 6M2-6C3-14 16-13 15-5Q13 1 2 9H16", GOLD, 3.5);
});
const HONEY = material("hangs", (pen) => shape(pen, "M0-2Q11 12 10 17A10 10 0 0 1-10 17Q-11 12 0-2Z", GOLD, 2));
const FLUFF = material("hangs", (pen) => cord(pen, "M0 0V-12M0-12L-12-18M0-12L-5-25M0-12L5-25M0-12L12-18", "#fff", 2));
const LEAKS = material("hangs", (pen) => shape(pen, "M-5-2H5V10H13L0 26L-13 10H-5Z", SOOT, 1.5));
const NOUGHTS = material("hangs", (pen) => cord(pen, "M0-12A9 12 0 0 0 0 12A9 12 0 0 0 0-12M-11 13L11-13", STEEL, 3));
const COINS = material("hangs", (pen) => {
  shape(pen, oval(0, 0, 12), STEEL, 2);
  stroke(pen, "M0-6V6", INK, 2.5);
});
const BARRIERS = material("lies", (pen) => {
  shape(pen, "M-6-20H6V20H-6Z", "#fff", 2);
  for (const y of [-14, 4]) shape(pen, `M-6 ${y}H6v10H-6Z`, SOOT, 0);
});
const FANGS = material("hangs", (pen) => shape(pen, "M-17 0H17L10 22L3 5H-3L-10 22Z", "#fff", 2));
const SCISSORS = material("lies", (pen) => {
  cord(pen, "M-6-6L17 9M-6 6L17-9M-6-6a5 5 0 1 0-.1.1M-6 6a5 5 0 1 1-.1-.1", STEEL, 3);
});
const SUDS = material("hangs", (pen) => {
  for (const bubble of [oval(-8, 2, 9), oval(7, -5, 11), oval(10, 10, 5)]) shape(pen, bubble, "#eaf9ffd8", 1.5);
});
const SHIELDS = material("hangs", (pen) => put(pen, SHIELD, 0, 2, 0.8));

/** Each has its own, since any two may lie on one web, where a label would be taken for both. */
const MADE_OF: Record<SilkId, Material | null> = {
  sticky: GLUE,
  slow: SHELLS,
  snare: LASSOS,
  lure: BLOSSOMS,
  attractor: MAGNETS,
  slippery: FROST,
  glaze: GLASS,
  speedy: SPARKS,
  noisemaker: NOTES,
  courier: LETTERS,
  doubler: TWINS,
  nectar: HONEY,
  spread: GLITTER,
  trampoline: SPRINGS,
  flight: FEATHERS,
  featherlight: FLUFF,
  reversal: TURNS,
  poison: VENOM,
  drain: LEAKS,
  worthless: NOUGHTS,
  toll: COINS,
  lowlife: BARRIERS,
  gobbler: FANGS,
  fragile: TATTERS,
  cutter: SCISSORS,
  // It leaves nothing behind, which is all that it does.
  eraser: null,
  scour: SUDS,
  strong: CHAIN,
  shield: SHIELDS,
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
