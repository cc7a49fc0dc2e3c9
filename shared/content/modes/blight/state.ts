import type { Vec } from "../../../math/vec.ts";
import type { Game } from "../../../sim/game.ts";
import type { PlayerId, StrandId } from "../../../sim/ids.ts";
import { lookUp } from "../../../sim/lookup.ts";
import { ticks } from "../../../sim/tuning.ts";
import type { Spider, World } from "../../../sim/world.ts";
import { announcer } from "../together/announcer.ts";
import { byPlayers } from "../together/scaling.ts";
import type { Level } from "./level-file.ts";
import { blightTuning } from "./tuning.ts";

export type PestKind = keyof typeof blightTuning.pests;
export type TowerKind = keyof typeof blightTuning.towers;
export type StructureKind = TowerKind | "wall";

export interface Structure extends Vec {
  /** Its corners, which stay the same when a side is split. */
  readonly key: string;
  kind: StructureKind;
  readonly corners: readonly Vec[];
  strands: readonly StrandId[];
  readonly builder: PlayerId | null;
  /** Of a tower's full range. */
  readonly reach: number;
  readonly builtAt: number;
  firedAt: number;
  facing: Vec;
}

/** Too many to be creatures, and too simple: a pest is a distance along its source's route. */
export interface Pest {
  readonly kind: PestKind;
  readonly source: number;
  x: number;
  y: number;
  facing: Vec;
  /** Negative while it waits its turn inside the source. */
  along: number;
  aside: number;
  wantsAside: number;
  readonly queueGap: number;
  /** How far it moved in the last tick. */
  stride: number;
  health: number;
  /** When it may next dodge or fire. */
  readyAt: number;
  shellsLeft: number;
}

export interface Shot {
  x: number;
  y: number;
  readonly direction: Vec;
  readonly seeks: "crawlers" | "flyers" | "mould";
  readonly until: number;
  readonly builder: PlayerId | null;
  isSpent: boolean;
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
  readonly wakesAt: number;
  /** From 1 down to 0. */
  health: number;
  hurtAt: number;
  swarmsSent: number;
  /** Of sending, until its next swarm. */
  swarmInTicks: number;
  /** The share of a cell that it has grown so far. */
  growth: number;
}

export interface Amber extends Vec {
  readyAt: number;
}

export interface Crumb extends Vec {
  readonly until: number;
}

/** What a spider is in the middle of. */
export interface Chores {
  hasAmber: boolean;
  miningTicks: number;
  /** Of holding the button with no aim; null once this press has aimed or dismantled. */
  holdTicks: number | null;
  poisonTicks: number;
  brokeTicks: number;
  wasDead: boolean;
}

export interface BlightState {
  readonly level: Level;
  nest: Vec;
  /** From 1 down to 0. */
  nestHealth: number;
  nestStrikes: number;
  readonly sources: Source[];
  /** 1 for each living cell of `MOULD_CELLS`. */
  readonly mould: number[];
  mouldRevision: number;
  pests: Pest[];
  shots: Shot[];
  shells: Shell[];
  structures: Structure[];
  /** Changes whenever the web's shape or its claims do. */
  silkSignature: string;
  crumbs: Crumb[];
  readonly ambers: Amber[];
  readonly stains: Vec[];
  readonly chores: Map<PlayerId, Chores>;
}

export type BlightGame = Game<BlightState>;

export type BlightHappening =
  | "built"
  | "ruined"
  | "spat"
  | "splat"
  | "snack"
  | "trickled"
  | "mined"
  | "dismantled"
  | "repaired"
  | "lobbed"
  | "shelled"
  | "intercepted"
  | "dodged"
  | "nestHit"
  | "nestStrikes"
  | "erupted"
  | "sourceDied"
  | "swarm";

export const announce = announcer<BlightHappening>();

export const choresOf = (world: World<BlightState>, spider: Spider): Chores =>
  lookUp(world.mode.chores, spider.player, "player");

export const scaleOf = (world: World): number => byPlayers(world, blightTuning.scale);

export const livingSources = ({ sources }: BlightState): Source[] => sources.filter(({ health }) => health > 0);

export const isAwake = ({ tick }: World, source: Source): boolean => tick >= source.wakesAt && source.health > 0;

/** What comes later is stronger. */
export const vigourAt = (world: World<BlightState>, tick: number): number =>
  world.mode.level.vigour *
  byPlayers(world, blightTuning.mercy) *
  (1 + (blightTuning.growthPerMinute * tick) / ticks(60));

export const awakeSources = (world: World<BlightState>): Source[] =>
  world.mode.sources.filter((source) => isAwake(world, source));

/** The strands of which structures are made. */
export const sidesOf = (structures: readonly Structure[]): Set<StrandId> =>
  new Set(structures.flatMap(({ strands }) => strands));
