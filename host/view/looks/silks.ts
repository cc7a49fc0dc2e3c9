import type { SilkId } from "../../../shared/content/silks.ts";
import type { Silk } from "../../../shared/sim/game.ts";
import { family, picture } from "../picture.ts";
import { INK } from "./palette.ts";
import { oval, shape } from "./strokes.ts";

/** Duller than any team's colour, so that silk is never taken for a claim. */
const FAMILY_COLOURS: Record<Silk["family"], string> = {
  movement: "#9fd8c0",
  jumping: "#b5c8f2",
  web: "#c9c2b4",
  points: "#e8d28a",
  combat: "#e0a9a0",
  claims: "#cdb4dc",
};

/** Filled paths that fit a circle of radius 10. */
const ICONS: Record<SilkId, string> = {
  speedy: "M3-10L-7 2H-1L-3 10L7-2H1Z",
  eraser: "M2-8L9-1L3 5L-4-2ZM-5.5-0.5L1.5 6.5L0 8H-4L-9 3Z",
  shield: "M0-9L8-6C8 2 5 7 0 10C-5 7-8 2-8-6Z",
  gobbler: "M7-6A9 9 0 1 0 7 6L4 2L2 4L-2 0L2-4L4-2Z",
  poison: "M-8-1A8 8 0 1 1 8-1L4 5V9H-4V5ZM-1-1A2.5 2.5 0 1 0-1-0.9ZM6-1A2.5 2.5 0 1 0 6-0.9Z",
  noisemaker: "M-9-3H-5L1-8V8L-5 3H-9ZM4-6Q11 0 4 6L3 4Q7 0 3-4Z",
};

export const silkColour = (silk: Silk): string => FAMILY_COLOURS[silk.family];

export const silkIcon = family((silk: Silk) =>
  picture(36, 36, (pen) => {
    shape(pen, oval(0, 0, 15), silkColour(silk), 2.5);
    pen.scale(1.15, 1.15);
    pen.fillStyle = INK;
    pen.fill(new Path2D(ICONS[silk.id as SilkId]), "evenodd");
  }),
);
