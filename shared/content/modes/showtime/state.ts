import type { Rect } from "../../../math/rect.ts";
import type { Vec } from "../../../math/vec.ts";
import type { Command } from "../../../protocol/command.ts";
import type { Game } from "../../../sim/game.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { findSpider, lookUp } from "../../../sim/lookup.ts";
import type { Spider, World } from "../../../sim/world.ts";
import { announcer } from "../together/announcer.ts";
import type { Entrance } from "./paths.ts";
import type { StarPersona } from "./personas.ts";
import { showTuning } from "./tuning.ts";

export interface Sac extends Vec {
  readonly wave: string;
  readonly ripeAt: number;
}

/** A bug on the stage. It is where its wave's moves say, for the time since it entered. */
export interface Extra {
  readonly id: number;
  x: number;
  y: number;
  readonly wave: string;
  readonly entrance: Entrance;
  readonly entersAt: number;
  readonly director: PlayerId | null;
  health: number;
  hurtAt: number;
}

export interface Bullet {
  x: number;
  y: number;
  readonly direction: Vec;
  readonly firedAt: number;
  readonly director: PlayerId | null;
  isGrazed: boolean;
}

/** Straight down from a zapper. It is harmless until `firesAt`. */
export interface Beam extends Vec {
  readonly chargedAt: number;
  readonly firesAt: number;
  readonly zapper: number;
  readonly director: PlayerId | null;
}

export interface Seed {
  x: number;
  y: number;
  readonly direction: Vec;
}

export interface Pickup {
  readonly kind: "pollen" | "power" | "bomb";
  readonly x: number;
  y: number;
}

export interface Star {
  readonly persona: StarPersona;
  position: Vec;
  previous: Vec;
  /** All that moves it, whether from its own head or from a player in its seat. */
  command: Command;
  pressedAt: number;
  mayBombAt: number;
  firedAt: number;
  hitAt: number;
  lives: number;
  bombs: number;
  power: number;
  score: number;
  extraLifeAt: number;
  kills: number;
  hits: number;
}

export interface BossPart {
  readonly player: PlayerId;
  position: Vec;
  /** When its volley goes off, if it is winding one up. */
  firesAt: number | null;
  /** Its driver counts as wanting to fire until then. */
  eagerUntil: number;
}

export interface Boss {
  position: Vec;
  readonly arrivedAt: number;
  /** From 1 down to 0. */
  health: number;
  hurtAt: number;
  parts: BossPart[];
}

export interface Director {
  readyAt: number;
  /** Its waves and volleys, fading with time. */
  recentTurns: number;
  /** What was underfoot when the button went down, which settles what letting go does. */
  hold: { readonly sac: Vec | null } | null;
  /** How far the stick has moved the wave that is being held. */
  shift: number;
  /** Of the button, when the boss last looked, so that a quick tap is not lost. */
  presses: number;
}

export type Mood = "bored" | "flow" | "overwhelmed";

export interface ShowState {
  readonly star: Star;
  /** The mood's gauge, from 0 to 1. */
  tension: number;
  /** From 1 down to 0, when the star walks away. */
  patience: number;
  thrill: number;
  /** From 0 to 1, when the boss comes on. */
  meter: number;
  /** Before the boss. */
  readonly moodTicks: Record<Mood, number>;
  sacs: Sac[];
  extras: Extra[];
  bullets: Bullet[];
  beams: Beam[];
  seeds: Seed[];
  pickups: Pickup[];
  boss: Boss | null;
  readonly directors: Map<PlayerId, Director>;
}

export type ShowGame = Game<ShowState>;
export type Show = World<ShowState>;

export type ShowHappening =
  | "released"
  | "tooSoon"
  | "ripened"
  | "starFired"
  | "bugFired"
  | "zapped"
  | "hatched"
  | "popped"
  | "grazed"
  | "collected"
  | "poweredUp"
  | "extraLife"
  | "bombed"
  | "starHit"
  | "yawned"
  | "inFlow"
  | "panicked"
  | "bossArrived"
  | "outvoted"
  | "bossHit"
  | "bossFell";

export const announce = announcer<ShowHappening>();

export const directorOf = (world: Show, { player }: Pick<Spider, "player">): Director =>
  lookUp(world.mode.directors, player, "player");

/** The player in the star's seat, if there is one. */
export const leadOf = (world: World): Spider | undefined =>
  world.setup.lead === null ? undefined : findSpider(world, world.setup.lead);

export const directorsOf = (world: World): Spider[] =>
  world.spiders.filter(({ player }) => player !== world.setup.lead);

export const isOnStage = ({ tick }: World, extra: Extra): boolean => tick >= extra.entersAt;

const { stage } = showTuning;

/** Where the middle of the star may be. */
export const FLIGHT_ROOM: Rect = {
  left: stage.left + 40,
  top: stage.top + 130,
  right: stage.right - 40,
  bottom: stage.bottom - 70,
};

export function ride(spider: Spider, position: Vec): void {
  spider.locomotion = { kind: "riding" };
  spider.position = position;
}
