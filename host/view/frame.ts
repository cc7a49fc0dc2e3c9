import { TURN } from "../../shared/math/angle.ts";
import type { Rect } from "../../shared/math/rect.ts";
import { add, mix, type Vec, ZERO } from "../../shared/math/vec.ts";
import type { ShownSeat } from "../../shared/party/display.ts";
import { radiusOf } from "../../shared/sim/creatures/body.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { CreatureId, PlayerId } from "../../shared/sim/ids.ts";
import { badgeOf } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Creature, Spider, World } from "../../shared/sim/world.ts";
import type { Captions } from "./captions.ts";
import type { Layer } from "./layer.ts";
import type { Lettering } from "./lettering.ts";
import type { ShownWeb } from "./silk/shown-web.ts";

export interface CloseUp {
  readonly centre: Vec;
  readonly zoom: number;
}

/** What to show. Drawing changes none of it. */
export interface Moment {
  readonly game: Game;
  /** How far it is from the last tick to the next, from 0 to 1. */
  readonly blend: number;
  /** Real time, for motion that is only decoration. */
  readonly seconds: number;
  readonly isCooperative: boolean;
  /** A demonstration shows no words on the field. */
  readonly isWordless?: boolean;
  /** Without one, the whole field shows. */
  readonly closeUp?: CloseUp | undefined;
  readonly showsNames: boolean;
  seatOf(player: PlayerId): ShownSeat | undefined;
}

/** From back to front. */
export const LAYER_NAMES = [
  "ambience",
  "floor",
  "floorMarks",
  "ground",
  "outlines",
  "strands",
  "markings",
  "fixtures",
  "bugs",
  "aims",
  "labels",
  "legs",
  "predators",
  "spiders",
  "tags",
  "guides",
  "names",
  "numbers",
  "weather",
  "words",
] as const;

export type Layers = Readonly<Record<(typeof LAYER_NAMES)[number], Layer>>;

/** A moment, and what to draw it with. */
export interface Frame extends Moment {
  readonly layers: Layers;
  readonly lettering: Lettering;
  readonly captions: Captions;
  /** No shaking and no flashing. */
  readonly isCalm: boolean;
  /** Keeps words and numbers one size on screen when the field grows. */
  readonly textScale: number;
  /** Creatures and silk keep most of their size on screen when the field grows. */
  readonly creatureScale: number;
  /** Seconds since the last frame. */
  readonly elapsed: number;
  /** A slow machine does without what is only decoration. */
  readonly hasAmbience: boolean;
  readonly silk: ShownWeb;
  /** From where each creature is, to where it is shown. */
  readonly offsets: ReadonlyMap<CreatureId, Vec>;
}

/** As a share of the field. Below it are the teaching cards. */
const LOWEST_SHOWN = 0.895;

/** The part of the field that no panel covers. */
export const betweenPanels = ({ world: { web, field } }: Game): Rect => ({
  ...web.frame,
  bottom: field.bottom * LOWEST_SHOWN,
});

/** This many spin a thicket and hide what they stand on, so the silk and the scene recede. */
export const isBusy = ({ spiders }: Pick<World, "spiders">): boolean => spiders.length > 4;

/** In a crowd, all but the faces is drawn smaller and quieter. */
export const isCrowd = ({ spiders }: Pick<World, "spiders">): boolean => spiders.length > 8;

export const shownAt = ({ blend, offsets }: Frame, { id, previous, position }: Creature): Vec =>
  add(mix(previous, position, blend), offsets.get(id) ?? ZERO);

/** Creatures are shown larger than they are, and the smallest most of all, or they would be lost from a sofa. */
export function shownRadiusOf(
  { game, creatureScale }: Pick<Frame, "game" | "creatureScale">,
  creature: Creature,
): number {
  const isCrowded = isCrowd(game.world);
  if (creature.kind === "spider") return creatureScale * ((isCrowded ? 42 : 36) + 0.8 * badgeOf(game, creature));
  const radius = radiusOf(game, creature);
  return creatureScale * (isCrowded ? 36 + 0.4 * radius : 24 + 0.6 * radius);
}

/** How far above its middle a spider ends. A hat is how teammates tell themselves apart, so nothing is put over one. */
export const topOfHead = (frame: Frame, spider: Spider): number =>
  shownRadiusOf(frame, spider) * (frame.seatOf(spider.player)?.costume.member ? 1.9 : 0.8);

export const angleOf = ({ x, y }: Vec): number => Math.atan2(y, x);
export const atAngle = (radians: number): Vec => ({ x: Math.cos(radians), y: Math.sin(radians) });
export const above = ({ x, y }: Vec, height: number): Vec => ({ x, y: y - height });

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** From 0 to 1 and back, `hertz` times a second; or steady, for those who want no flashing. It runs `leadSeconds` ahead. */
export const pulse = ({ seconds, isCalm }: Frame, hertz: number, leadSeconds = 0): number =>
  isCalm ? 0.5 : 0.5 + 0.5 * Math.sin((seconds + leadSeconds) * hertz * TURN);

/** From 1 at `tick`, down to 0 after `seconds` of the game's time. */
export const fadeSince = ({ game, blend }: Frame, tick: number, seconds: number): number =>
  Math.max(0, 1 - (game.world.tick + blend - tick) / ticks(seconds));

/** One of the two pictures of a walk or a wingbeat. */
export type Step = 0 | 1;

export const stepAt = ({ seconds }: Frame, stepsPerSecond: number, phase: number): Step =>
  Math.floor(seconds * stepsPerSecond + phase) % 2 === 0 ? 0 : 1;
