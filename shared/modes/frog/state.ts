import type { Vec } from "../../math/vec.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId } from "../../sim/ids.ts";
import type { Spider, World } from "../../sim/world.ts";
import type { Trip } from "../trips.ts";

export interface Strike {
  /** Where the tongue will end. */
  readonly tip: Vec;
  readonly halfWidth: number;
  readonly warnedAt: number;
  readonly hitsAt: number;
  /** Who was in its way when the warning began. */
  readonly threatened: readonly PlayerId[];
}

export interface Frog {
  readonly rider: PlayerId;
  readonly seat: Vec;
  aim: Vec;
  strike: Strike | null;
  readyAt: number;
  /** Its rider's count of releases, and until when the last of them still asks for a strike. */
  releases: number;
  eagerUntil: number;
}

export interface Fly extends Vec {
  readonly since: number;
  readonly isGolden: boolean;
}

export interface FrogState {
  turns: number;
  turnsBegun: number;
  turnEndsAt: number;
  /** The turns that each player is still to have. */
  readonly owed: Record<PlayerId, number>;
  frogs: Frog[];
  flies: Fly[];
  readonly trips: Record<PlayerId, Trip>;
}

export type FrogWhat = "mounted" | "warned" | "struck" | "licked" | "caught" | "dodged" | "grabbed";
export type FrogGame = Game<FrogState, Happening<FrogWhat>>;
export type FrogWorld = World<FrogState>;

export const SECONDS = 44;

export const frogOf = ({ mode }: FrogWorld, { player }: Spider): Frog | undefined =>
  mode.frogs.find(({ rider }) => rider === player);

export const isOnWeb = ({ locomotion }: Spider): boolean => locomotion.kind !== "riding";
