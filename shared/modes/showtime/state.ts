import type { Rect } from "../../math/rect.ts";
import type { Vec } from "../../math/vec.ts";
import type { Command } from "../../protocol/command.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { entryOf, findSpider } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider, World } from "../../sim/world.ts";
import type { Entrance } from "./paths.ts";
import type { StarPersona } from "./personas.ts";
import { showTuning } from "./tuning.ts";

export interface Sac extends Vec {
  readonly wave: string;
  readonly ripeAt: number;
}

/** One bug of a wave. Its place follows from the wave's moves and the time since it entered. */
export interface WaveBug {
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

/** A beam goes straight down from a zapper. It is harmless until `firesAt`. */
export interface Beam extends Vec {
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
  readonly kind: "pollen" | "power" | "bomb";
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
  /** It falls from 1 to 0. */
  health: number;
  hurtAt: number;
  parts: BossPart[];
}

/** A player who sends waves, and later drives a part of the boss. */
export interface Director {
  readyAt: number;
  /** The spider shows this countdown on its back. */
  secondsToWait: number;
  /** This counts their waves and volleys, and fades with time. */
  recentTurns: number;
  /** What was underfoot when the button went down, which settles what letting go does. */
  hold: { readonly sac: Vec | null } | null;
  /** How far the stick has moved the wave that is being held. */
  shift: number;
  /** The boss compares this with the command, so that a quick tap is not lost. */
  pressesSeen: number;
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
  /** Kills and grazes add to this, and it drains into the boss meter. */
  thrill: number;
  /** The boss comes on when this reaches 1. */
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
  | "bossFell"
>;

export const directorOf = (world: Show, { player }: Pick<Spider, "player">): Director =>
  entryOf(world.mode.directors, player);

export const leadOf = (world: Show): Spider | undefined =>
  world.mode.lead === null ? undefined : findSpider(world, world.mode.lead);

export const directorsOf = (world: Show): Spider[] => world.spiders.filter(({ player }) => player !== world.mode.lead);

export const isOnStage = ({ tick }: World, bug: WaveBug): boolean => tick >= bug.entersAt;

/** A star that has just been hit cannot be hit again yet. */
export const isReeling = ({ tick, mode }: Show): boolean => tick < mode.star.hitAt + ticks(showTuning.star.safeSeconds);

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
