import { clampInto } from "../../shared/math/rect.ts";
import { mix, type Vec } from "../../shared/math/vec.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import type { Creature } from "../../shared/sim/world.ts";
import type { Seat } from "../party/seats.ts";
import type { Layer } from "./layer.ts";
import type { Lettering } from "./lettering.ts";
import type { Picture } from "./picture.ts";

/** What to show. Drawing changes none of it. */
export interface Moment {
  readonly game: Game;
  /** How far it is from the last tick to the next, from 0 to 1. */
  readonly blend: number;
  /** Real time, for motion that is only decoration. */
  readonly seconds: number;
  readonly showNames: boolean;
  seatOf(player: PlayerId): Pick<Seat, "name" | "device" | "droppedAt" | "roundTripMs"> | undefined;
}

/** From back to front. */
export const LAYER_NAMES = [
  "ambience",
  "ground",
  "outlines",
  "strands",
  "markings",
  "homes",
  "bugs",
  "aims",
  "spiders",
  "tags",
  "weather",
  "words",
] as const;

export type Layers = Readonly<Record<(typeof LAYER_NAMES)[number], Layer>>;

/** A moment, and what to draw it with. */
export interface Frame extends Moment {
  readonly layers: Layers;
  readonly lettering: Lettering;
  /** Keeps words and numbers one size on screen when the field grows. */
  readonly textScale: number;
}

export const shownAt = ({ blend }: Moment, { previous, position }: Creature): Vec => mix(previous, position, blend);

export const angleOf = ({ x, y }: Vec): number => Math.atan2(y, x);
export const atAngle = (radians: number): Vec => ({ x: Math.cos(radians), y: Math.sin(radians) });
export const above = ({ x, y }: Vec, height: number): Vec => ({ x, y: y - height });

/** From 0 to 1 and back, `hertz` times a second. */
export const pulse = ({ seconds }: Moment, hertz: number): number =>
  0.5 + 0.5 * Math.sin(seconds * hertz * 2 * Math.PI);

/** Draws words at their size on screen, moved if need be so that no panel or edge hides them. */
export function drawWords({ game, layers, textScale }: Frame, words: Picture, at: Vec, size = 1, alpha = 1): void {
  const { left, right, top, bottom } = game.world.web.frame;
  const scale = size * textScale;
  const margin = (words.width * scale) / 2;
  layers.words.draw(words, clampInto({ left: left + margin, right: right - margin, top, bottom }, at), {
    scale,
    alpha,
  });
}
