import type { Vec } from "../../math/vec.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId, StrandId } from "../../sim/ids.ts";
import { entryOf } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider, World } from "../../sim/world.ts";
import type { Words } from "../../words/message.ts";
import { byPlayers } from "../together/scaling.ts";
import type { LevelFile, LevelSource } from "./level-file.ts";
import { blightTuning } from "./tuning.ts";

export type PestKind = keyof typeof blightTuning.pests;
export type TowerKind = keyof typeof blightTuning.towers;
export type StructureKind = TowerKind | "wall";

export interface Structure extends Vec {
  kind: StructureKind;
  readonly corners: readonly Vec[];
  strands: readonly StrandId[];
  /** It is null when nobody closed the cell, or when that player has left. */
  builder: PlayerId | null;
  /** A small tower has only this share of its kind's range. */
  readonly rangeShare: number;
  readonly builtAt: number;
  firedAt: number;
  facing: Vec;
}

/** Pests are too many to be creatures, so each is little more than a distance along its source's route. */
export interface Pest {
  readonly kind: PestKind;
  readonly source: number;
  x: number;
  y: number;
  facing: Vec;
  /** This is negative while the pest waits its turn inside the source. */
  along: number;
  /** The pest walks this far to one side of the route, and slides towards `wantsAside`. */
  aside: number;
  wantsAside: number;
  /** It stops this far short of a wall. */
  readonly queueGap: number;
  /** It moved this far in the last tick. */
  stride: number;
  /** This is the hits that it can take, but the queen's falls from 1 to 0. */
  health: number;
  /** It has reached the nest, and stays there until it is killed. */
  isGnawing: boolean;
  /** It may dodge, fire or lay again from this tick. */
  readyAt: number;
  shellsLeft: number;
}

export interface Shot {
  x: number;
  y: number;
  readonly direction: Vec;
  readonly seeks: "crawlers" | "flyers" | "mould";
  readonly until: number;
  builder: PlayerId | null;
}

export interface Shell {
  x: number;
  y: number;
  readonly from: Vec;
  readonly to: Vec;
  readonly firedAt: number;
  readonly landsAt: number;
  health: number;
}

export interface Source extends Vec {
  wakesAt: number;
  /** Health falls from 1 to 0. */
  health: number;
  hurtAt: number;
  swarmsSent: number;
  ticksUntilNextSwarm: number;
  /** The source has this many cells of mould in hand, and sprouts one whenever it has a whole one. */
  growth: number;
}

export interface Amber extends Vec {
  readyAt: number;
}

/** A jump from `from` to `to` would cut off a triangle, whose third point is `knot`. */
export interface Corner {
  readonly knot: Vec;
  readonly from: Vec;
  readonly to: Vec;
}

export interface BuilderState {
  hasAmber: boolean;
  miningTicks: number;
  /** This counts while the button is held with no aim. It is null once the press can no longer dismantle. */
  dismantlingTicks: number | null;
  poisonTicks: number;
  ticksWithoutPoints: number;
  wasDead: boolean;
  /** The button builds a cannon. */
  isOnRing: boolean;
  /** The button stomps until this tick. */
  stompsUntil: number;
  stompedAt: number | null;
  /** Stomping has earned this share of the next point of silk. */
  spool: number;
}

export interface BlightState {
  /** The level's rules are kept here, so that a level which is not built in can be saved. Its drawing is now the web. */
  readonly level: Pick<LevelFile, "teaches" | "vigour"> & {
    /** Null for one that somebody has drawn. */
    readonly number: number | null;
    readonly name: Words;
    readonly sources: readonly (Omit<LevelSource, "route"> & { readonly route: readonly Vec[] })[];
  };
  nest: Vec;
  /** Health falls from 1 to 0. */
  nestHealth: number;
  nestHurtAt: number | null;
  /** The nest has struck back for this many of the quarters that it lacks. */
  nestStrikes: number;
  hasQueenCome: boolean;
  readonly sources: Source[];
  /** Each of `MOULD_CELLS` has a 1 here while it lives, and otherwise a 0. */
  readonly mould: number[];
  mouldRevision: number;
  pests: Pest[];
  shots: Shot[];
  shells: Shell[];
  structures: Structure[];
  /** This changes whenever the web's shape or its claims do. */
  webSignature: string;
  /** These have gold rings. They are chosen afresh at `nextCornersAt`, and were checked at this revision of the web. */
  corners: Corner[];
  nextCornersAt: number;
  cornersRevision: number;
  readonly ambers: Amber[];
  readonly stains: Vec[];
  readonly builders: Record<PlayerId, BuilderState>;
}

export type BlightWorld = World<BlightState>;
export type BlightGame = Game<BlightState, BlightHappening>;

export type BlightHappening = Happening<
  | "built"
  | "ruined"
  | "spat"
  | "splat"
  | "stomped"
  | "stompedTogether"
  | "trickled"
  | "mined"
  | "dismantled"
  | "repaired"
  | "lobbed"
  | "shelled"
  | "intercepted"
  | "dodged"
  | "nestHit"
  | "gnawed"
  | "nestMends"
  | "nestStrikes"
  | "erupted"
  | "sourceDied"
  | "swarm"
  | "queenRose"
  | "hatched"
  | "queenDied"
>;

export const builderOf = (world: BlightWorld, spider: Spider): BuilderState =>
  entryOf(world.mode.builders, spider.player);

export const partyScaleOf = (world: World): number => byPlayers(world, blightTuning.partyScale);

export const livingSources = ({ sources }: BlightState): Source[] => sources.filter(({ health }) => health > 0);

export const queenOf = ({ hasQueenCome, pests }: BlightState): Pest | undefined =>
  hasQueenCome ? pests.find(({ kind }) => kind === "queen") : undefined;

export const isCleared = (state: BlightState): boolean => state.hasQueenCome && !queenOf(state);

export const isAwake = ({ tick }: World, source: Source): boolean => tick >= source.wakesAt && source.health > 0;

/** What comes later is stronger. */
export const vigourAt = (world: BlightWorld, tick: number): number =>
  world.mode.level.vigour *
  byPlayers(world, blightTuning.vigourByPlayers) *
  (1 + (blightTuning.growthPerMinute * tick) / ticks(60));

export const awakeSources = (world: BlightWorld): Source[] =>
  world.mode.sources.filter((source) => isAwake(world, source));

export const sidesOf = (structures: readonly Structure[]): Set<StrandId> =>
  new Set(structures.flatMap(({ strands }) => strands));
