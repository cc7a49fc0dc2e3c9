import type { Rect } from "../../math/rect.ts";
import { lerp } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import type { Command } from "../../protocol/command.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { entryOf, findSpider } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider, World } from "../../sim/world.ts";
import { atCount } from "../together/scaling.ts";
import type { Entrance } from "./paths.ts";
import type { StarPersona } from "./personas.ts";
import { showTuning } from "./tuning.ts";

export interface Sac extends Vec {
  readonly wave: string;
  readonly ripeAt: number;
}

export interface WaveBug {
  readonly id: number;
  x: number;
  y: number;
  previous: Vec;
  readonly wave: string;
  readonly hatchedAt: number;
  /** It has none while a player leads it. After that its place follows from the wave's moves. */
  path: { readonly entrance: Entrance; readonly startsAt: number } | null;
  readonly director: PlayerId;
  health: number;
  hurtAt: number;
}

export interface Bullet {
  x: number;
  y: number;
  readonly direction: Vec;
  readonly firedAt: number;
  /** It is null for a spark. */
  readonly director: PlayerId | null;
  isGrazed: boolean;
}

/** A beam goes straight down from a zapper, and moves with it. It is harmless until `firesAt`. */
export interface Beam {
  x: number;
  y: number;
  readonly chargedAt: number;
  readonly firesAt: number;
  readonly zapper: number;
  readonly director: PlayerId | null;
}

export interface StarShot {
  x: number;
  y: number;
  readonly direction: Vec;
}

export interface Pickup {
  readonly kind: "power" | "bomb";
  readonly x: number;
  y: number;
}

export interface Star {
  readonly persona: StarPersona;
  position: Vec;
  previous: Vec;
  /** The stick and button that it last obeyed, which are the lead's or the computer's. */
  command: Command;
  pressedAt: number;
  mayBombAt: number;
  firedAt: number;
  hitAt: number;
  lives: number;
  bombs: number;
  power: number;
  score: number;
  /** How much of a lost life pollen has mended, from 0 to 1. */
  mending: number;
  kills: number;
  hits: number;
}

export interface BossPart {
  readonly player: PlayerId;
  position: Vec;
}

export interface Boss {
  position: Vec;
  readonly arrivedAt: number;
  /** It falls from 1 to 0. */
  health: number;
  hurtAt: number;
  /** Where sparks are swelling in the rigging, and when they fly at the star. */
  sparks: Vec[];
  firesAt: number;
  parts: BossPart[];
}

export interface Ride {
  /** The id of the leading bug. */
  readonly mount: number;
  readonly endsAt: number;
}

/** A player who leads waves, feeds the star, and later drives a part of the boss. */
export interface Director {
  ride: Ride | null;
  hasPollen: boolean;
  swungAt: number;
  /** When they may next attack. */
  readyAt: number;
  /** When their attack goes off, if they are winding one up. */
  firesAt: number | null;
  /** When they last tried to fire. */
  askedAt: number;
  /** These two compare the command with the last, so that a quick tap is not lost. */
  pressesSeen: number;
  isPressed: boolean;
}

export type Mood = "bored" | "flow" | "overwhelmed";

export interface ShowState {
  /** The party's first show is a cold open, which explains nothing and cannot be won. */
  readonly isDebut: boolean;
  /** The player who plays the star, or null if the computer does. */
  lead: PlayerId | null;
  readonly star: Star;
  /** The star is bored near 0, and overwhelmed near 1. */
  tension: number;
  /** It falls from 1 while the star is bored. At 0 the star walks out. */
  patience: number;
  /** Applause fills it. The boss comes on when it reaches 1. */
  bossMeter: number;
  /** Only the time before the boss is counted. */
  readonly moodTicks: Record<Mood, number>;
  sacs: Sac[];
  waveBugs: WaveBug[];
  bullets: Bullet[];
  beams: Beam[];
  starShots: StarShot[];
  pickups: Pickup[];
  boss: Boss | null;
  readonly directors: Record<PlayerId, Director>;
}

export type ShowGame = Game<ShowState, ShowHappening>;
export type Show = World<ShowState>;

export type ShowHappening = Happening<
  | "released"
  | "unseated"
  | "swung"
  | "picked"
  | "fed"
  | "onEdge"
  | "blocked"
  | "lastCall"
  | "ripened"
  | "starFired"
  | "bugFired"
  | "zapped"
  | "hatched"
  | "popped"
  | "grazed"
  | "poweredUp"
  | "extraLife"
  | "bombed"
  | "starHit"
  | "spared"
  | "yawned"
  | "inFlow"
  | "panicked"
  | "bossArrived"
  | "outvoted"
  | "bossHit"
  | "bossFell"
>;

export const directorOf = (world: Show, { player }: Pick<Spider, "player">): Director =>
  entryOf(world.mode.directors, player);

export const leadOf = (world: Show): Spider | undefined =>
  world.mode.lead === null ? undefined : findSpider(world, world.mode.lead);

export const directorsOf = (world: Show): Spider[] => world.spiders.filter(({ player }) => player !== world.mode.lead);

/** A star that has just been hit cannot be hit again yet. In the cold open that respite starts long, and runs out. */
export function isReeling({ tick, mode }: Show): boolean {
  const { star, coldOpen } = showTuning;
  const seconds = mode.isDebut ? lerp(coldOpen.firstSafeSeconds, 0, tick / ticks(coldOpen.seconds)) : star.safeSeconds;
  return tick < mode.star.hitAt + ticks(seconds);
}

export const isOnEdge = ({ star }: ShowState): boolean => star.lives <= showTuning.star.edgeLives;

/** Nothing can mend the star in the cold open, or against the boss. */
export const needsPollen = ({ star, isDebut, boss }: ShowState): boolean => star.lives === 1 && !isDebut && !boss;

/** What a figure comes to for this many directors. */
export const forCompany = (world: Show, figure: keyof typeof showTuning.company): number =>
  atCount(directorsOf(world).length, showTuning.company[figure]);

export const reachOf = ({ assisted }: Spider, reach: number): number =>
  assisted ? reach * showTuning.assistedReach : reach;

const { stage } = showTuning;

/** Where the middle of the star may be. */
export const FLIGHT_ROOM: Rect = {
  left: stage.left + 40,
  top: stage.top + 130,
  right: stage.right - 40,
  bottom: stage.bottom - 150,
};

export function carryTo(spider: Spider, position: Vec): void {
  spider.locomotion = { kind: "riding" };
  spider.position = position;
}
