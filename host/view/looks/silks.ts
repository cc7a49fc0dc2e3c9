import type { SilkId } from "../../../shared/content/silks.ts";
import type { Silk } from "../../../shared/sim/game.ts";
import { INK } from "../paper/palette.ts";
import { memoize, picture } from "../paper/picture.ts";
import { oval, shape, stroke } from "../paper/strokes.ts";

/** Duller than any team's colour, so that silk is never taken for a claim. */
const FAMILY_COLOURS: Record<Silk["family"], string> = {
  movement: "#86cdb0",
  jumping: "#9db9ea",
  web: "#b9b4ac",
  points: "#dcc264",
  combat: "#e59c8c",
  claims: "#c7a2dc",
};

/** Paths that fit a circle of radius 10. Where filled parts overlap they make a hole. */
interface Icon {
  readonly fill?: string;
  readonly lines?: string;
}

const LINE_WIDTH = 2.8;

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

const ICONS: Record<SilkId, Icon> = {
  speedy: { fill: "M4-11L-7.5 2H-1.5L-4 11L7.5-2.5H1.5Z" },
  slow: { fill: "M-7-9H7V-6L2 0L7 6V9H-7V6L-2 0L-7-6ZM-3.4-6L0-2L3.4-6Z" },
  slippery: { lines: "M-8-4Q-4-9 0-4.5T8-5M-8 5Q-4 0 0 4.5T8 4" },
  "one-way": { fill: "M-9-3.2H0V-9L10.5 0L0 9V3.2H-9Z" },
  trampoline: { fill: "M0-11L7-3H-7Z", lines: "M0-3L5 0L-5 3L5 6L-4 8.5" },
  sticky: { fill: "M-8.5-7H8.5V1A2.3 2.3 0 0 1 4 1V-1H2.7V7.5A2.7 2.7 0 0 1-2.7 7.5V-1H-4V3A2.3 2.3 0 0 1-8.5 3Z" },
  flight: { fill: "M0-1Q-4-9-11-6Q-11 0-6 1Q-6 5-2 4L0 8L2 4Q6 5 6 1Q11 0 11-6Q4-9 0-1Z" },
  cutter: { lines: `M-5-9L3 3M5-9L-3 3${disc(-4.6, 5.6, 2.9)}${disc(4.6, 5.6, 2.9)}` },
  strong: { fill: "M-10.5-3H-8.5V-7H-3.5V-2H3.5V-7H8.5V-3H10.5V3H8.5V7H3.5V2H-3.5V7H-8.5V3H-10.5Z" },
  fragile: { fill: "M-6.5-9H-1L-2.5-5L1-2L1-5L2.5-9H6.5Q7.5 1 1.4 2.5V7H5V9.5H-5V7H-1.4V2.5Q-7.5 1-6.5-9Z" },
  "time-bomb": { fill: `${disc(-1.5, 2.5, 7.3)}${disc(-4, 0.5, 1.7)}`, lines: "M2-3L4-6.5Q6-9 8-6" },
  featherlight: { fill: "M8-9Q10 5-4 6L3-3L-6 4Q-7-7 8-9Z", lines: "M-4 4.5L-7.5 8" },
  eraser: { fill: "M2.5-9.5L10-2L3.5 4.5L-4-3ZM-5.5-1.5L2 6L-0.5 8.5H-4.5L-10 3Z" },
  doubler: { lines: "M-9.5-2L-3.5 4M-3.5-2L-9.5 4M1-4Q2-7.5 5-7Q10-5 6 0L1 6H8.5" },
  worthless: { lines: `${disc(0, 0, 7.5)}M-5 5L5-5` },
  nectar: { fill: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z" },
  drain: { fill: "M-9.5-3H9.5V3H-9.5Z" },
  shield: { fill: "M0-10L8.5-6.5C8.5 2 5 7 0 10.5C-5 7-8.5 2-8.5-6.5ZM0-6.5V6.5Q5 3 5.5-4.5Z" },
  gobbler: {
    fill: `M7-7A9.8 9.8 0 1 0 7 7L6.5 2.5L3.5 4.8L2.5 1.5L-3 0L2.5-1.5L3.5-4.8L6.5-2.5Z${disc(-2.5, -5, 1.8)}`,
  },
  poison: {
    fill: `M-8.5-1A8.5 8.5 0 1 1 8.5-1Q8 4 4.5 5V9.5H-4.5V5Q-8 4-8.5-1Z${disc(-3.6, -1, 2.6)}${disc(3.6, -1, 2.6)}`,
  },
  noisemaker: { fill: "M-10-3.5H-6L1-9V9L-6 3.5H-10Z", lines: "M5.5-5.5Q10.5 0 5.5 5.5" },
  attractor: { fill: "M-8.5-8H-3V-4.5H-8.5ZM3-8H8.5V-4.5H3ZM-8.5-3H-3V1A3 3 0 0 0 3 1V-3H8.5V1A8.5 8.5 0 0 1-8.5 1Z" },
  lowlife: { lines: "M-6.5-7L0-1.5L6.5-7M-6.5 1L0 7L6.5 1" },
  reversal: { fill: "M-2-10.5V1.5L-10-4.5Z", lines: "M-3-4.5H2A5.8 5.8 0 0 1 2 7H-5" },
  glaze: { fill: "M-1-10Q0.5-0.5 8 1Q0.5 2.5-1 11Q-2.5 2.5-10 1Q-2.5-0.5-1-10ZM6-9.5L9-6L6-2.5L3-6Z" },
  spread: {
    fill: `${disc(0, -7, 3.6)}${disc(-6.6, 4.8, 3.6)}${disc(6.6, 4.8, 3.6)}`,
    lines: "M0-6V1L-6 4.5M0 1L6 4.5",
  },
  scour: { fill: "M-2-3L5 2L1 10.5L-1.5 9L0 5L-3.5 8L-5.5 6.5L-3.5 3L-7.5 5L-10 3Z", lines: "M1.5-1L6.5-8" },
  lure: { fill: "M2-10.5L5.5-7L2-4L-1.5-7ZM-9.5-3L-3 2.5H-8Z", lines: "M3.5-5V3A5.2 5.2 0 0 1-7 3" },
  snare: { fill: `M-8-2H8V8.5H-8Z${disc(0, 3, 2.2)}`, lines: "M-4.5-2V-4.5A4.5 4.5 0 0 1 4.5-4.5V-2" },
  toll: {
    fill: "M-8-5.5A8 3.6 0 0 1 8-5.5A8 3.6 0 0 1-8-5.5Z",
    lines: "M-7-0.5Q0 4.5 7-0.5M-7 4.5Q0 9.5 7 4.5",
  },
  courier: { fill: "M-9.5-6.5H9.5L0 1ZM-9.5-3.7L0 3.8L9.5-3.7V7H-9.5Z" },
};

export const silkColour = (silk: Silk): string => FAMILY_COLOURS[silk.family];

export const silkIcon = memoize((silk: Silk) =>
  picture(36, 36, (pen) => {
    const { fill, lines } = ICONS[silk.id as SilkId];
    shape(pen, oval(0, 0, 16), silkColour(silk), 2.2);
    pen.scale(1.13, 1.13);
    pen.fillStyle = INK;
    if (fill) pen.fill(new Path2D(fill), "evenodd");
    if (lines) stroke(pen, lines, INK, LINE_WIDTH);
  }),
);
