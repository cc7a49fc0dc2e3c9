import { type Cutout, group, line, pair, patch, spot } from "./cutouts.ts";
import { egg } from "./outlines.ts";
import { INK } from "./palette.ts";

export type Expression = "usual" | "blinking" | "alarmed" | "meek" | "menacing";

export interface Face {
  readonly mood: "cute" | "fierce" | "sleepy" | "dazed";
  readonly x: number;
  /** How far each eye is from the middle. */
  readonly spread: number;
  readonly size: number;
  /** The eyeball's colour, which is the lid's in a sleepy face. */
  readonly colour: string;
}

const faceIn =
  (mood: Face["mood"], usualColour: string) =>
  (x: number, spread: number, size: number, colour = usualColour): Face => ({ mood, x, spread, size, colour });

export const cute = faceIn("cute", "#fff");
export const fierce = faceIn("fierce", "#fff");
export const sleepy = faceIn("sleepy", "#c9a7c4");
export const dazed = faceIn("dazed", "#fff");

export function eyesOf({ mood, x, spread, size, colour }: Face, expression: Expression): Cutout {
  const at = (ahead: number, out: number): string => `${x + ahead * size} ${spread + out * size}`;
  const eyeball = (fill: string): Cutout => patch(egg(x, spread, size), fill, 1.8);
  const pupil = (ahead: number, out: number, radius: number): Cutout =>
    group(
      spot(x + ahead * size, spread + out * size, radius * size),
      spot(x + (ahead - radius * 0.3) * size, spread + (out - radius * 0.35) * size, radius * size * 0.36, "#fff"),
    );
  const lid = (edge: string): string => `M${at(0, -1)}C${at(-1.33, -1)} ${at(-1.33, 1)} ${at(0, 1)}${edge}Z`;

  if (expression === "alarmed") return pair(patch(egg(x, spread, size * 1.05), "#fff", 1.8), pupil(0, 0, 0.32));
  if (expression === "blinking")
    return pair(eyeball(colour), line(`M${at(0, -0.7)}Q${at(0.8, 0)} ${at(0, 0.7)}`, size * 0.32));
  switch (expression === "menacing" ? "fierce" : expression === "meek" && mood === "fierce" ? "cute" : mood) {
    case "cute":
      return pair(eyeball(colour), pupil(0.22, -0.08, 0.62));
    case "sleepy":
      return pair(eyeball("#fff"), pupil(0.28, 0, 0.52), patch(lid(""), colour, 1.8));
    case "dazed":
      return group(pair(eyeball(colour)), pupil(0.35, 0.25, 0.42), pupil(-0.25, (-2 * spread) / size - 0.3, 0.42));
    case "fierce":
      // The brow cuts off the inner back of the eye.
      return pair(
        patch(
          `M${at(0.45, -0.9)}C${at(1.3, -0.4)} ${at(1, 1.15)} ${at(-0.1, 1.05)}Q${at(-0.6, 1)} ${at(-0.85, 0.65)}Z`,
          colour,
          1.8,
        ),
        pupil(0.18, 0.05, 0.4),
        patch(`M${at(0.5, -0.92)}L${at(-1, 1.1)}L${at(-1.15, 0.55)}L${at(0.2, -0.92)}Z`, INK, 1.2),
      );
  }
}
