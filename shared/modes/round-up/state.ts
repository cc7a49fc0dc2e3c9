import { centreOf } from "../../math/rect.ts";
import { add, type Vec, vec } from "../../math/vec.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId, TeamId } from "../../sim/ids.ts";
import type { World } from "../../sim/world.ts";
import { growthOf } from "../minigame.ts";
import { roundUpTuning } from "./tuning.ts";

export const SIDES = ["red", "blue"] as const;
export type Side = (typeof SIDES)[number];

export interface Aphid {
  readonly id: number;
  readonly worth: number;
  /** Nothing can move it before it has come down. */
  readonly landsAt: number;
  position: Vec;
  previous: Vec;
  velocity: Vec;
  isScared: boolean;
  /** Who last scared it most, or trapped it. */
  herder: PlayerId | null;
  /** A trap holds it until then, and it is then reeled in to that side's pen. */
  trapped: { readonly side: Side; readonly until: number } | null;
}

interface Pen {
  points: number;
  /** The points of the latest haul, and when the last of it came in. */
  haul: number;
  filledAt: number;
}

export interface RoundUpState {
  aphids: Aphid[];
  aphidsMade: number;
  hasGoldCome: boolean;
  readonly pens: Record<Side, Pen>;
}

export type RoundUpWhat = "flocked" | "gilded" | "penned" | "gifted" | "trapped";
export type RoundUpWorld = World<RoundUpState>;
export type RoundUpGame = Game<RoundUpState, Happening<RoundUpWhat>>;

export const sideOf = ({ team }: { readonly team: TeamId }): Side => (team === "blue" ? "blue" : "red");

export const rivalOf = (side: Side): Side => (side === "red" ? "blue" : "red");

/** From the middle of the web, in the units of the smallest field. */
export const fromCentre = (world: World, x: number, y: number): Vec =>
  add(centreOf(world.web.frame), vec(x * growthOf(world), y * growthOf(world)));

/** The sign of the way across the screen to a side's pen. */
export const wayTo = (side: Side): number => (side === "red" ? -1 : 1);

export const penOf = (world: World, side: Side): Vec =>
  fromCentre(world, wayTo(side) * roundUpTuning.pen.fromCentre, 0);

export const looseIn = ({ mode, tick }: RoundUpWorld): Aphid[] =>
  mode.aphids.filter(({ landsAt, trapped }) => tick >= landsAt && !trapped);
