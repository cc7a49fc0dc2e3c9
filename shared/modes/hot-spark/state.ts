import type { Vec } from "../../math/vec.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId } from "../../sim/ids.ts";
import type { Spider, World } from "../../sim/world.ts";
import { sparkTuning } from "./tuning.ts";

export interface Spark {
  readonly holder: PlayerId;
  /** Where it was thrown from. It is null for one that fell from the sky. */
  readonly from: Vec | null;
  readonly thrownAt: number;
  /** It cannot be passed on until then. */
  readonly readyAt: number;
}

export interface SparkState {
  /** From 0. All of a round's sparks share one fuse. */
  round: number;
  litAt: number;
  popsAt: number;
  sparks: Spark[];
  /** When each player last did these, if they have. */
  readonly dashedAt: Record<PlayerId, number>;
  readonly poppedAt: Record<PlayerId, number>;
}

export type SparkNews = "dealt" | "lastDealt" | "passed" | "caught" | "ticked" | "popped" | "dashed";
export type SparkGame = Game<SparkState, Happening<SparkNews>>;
export type SparkWorld = World<SparkState>;

export const sparkOf = ({ mode }: SparkWorld, { player }: Spider): Spark | undefined =>
  mode.sparks.find(({ holder }) => holder === player);

export const holdersIn = (world: SparkWorld): Spider[] => world.spiders.filter((spider) => sparkOf(world, spider));

export const isLastRound = ({ mode }: SparkWorld): boolean => mode.round === sparkTuning.popSeconds.length - 1;

/** How much of the fuse has burnt, from 0 to 1. */
export const burntShare = ({ tick, mode: { litAt, popsAt } }: SparkWorld): number => (tick - litAt) / (popsAt - litAt);
