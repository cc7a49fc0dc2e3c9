import type { Vec } from "../../math/vec.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { findSpider } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import type { Spider, World } from "../../sim/world.ts";
import { arrearsOf } from "../minigame.ts";
import { crownTuning } from "./tuning.ts";

export interface Crown {
  wearer: PlayerId | null;
  /** Where it lies, or where its wearer took it from. */
  at: Vec;
  /** When it was dropped or taken. */
  since: number;
  /** The points that it pays each second of this reign, before any doubling. */
  worth: number;
}

export interface CrownState {
  crowns: Crown[];
}

export type CrownNews = "found" | "stole" | "robbed" | "reigned" | "doubled";
export type CrownGame = Game<CrownState, Happening<CrownNews>>;
export type CrownWorld = World<CrownState>;

export const DOUBLES_AT = ticks(crownTuning.seconds - crownTuning.doubleSeconds);

export const crownOf = ({ mode }: CrownWorld, { player }: Spider): Crown | undefined =>
  mode.crowns.find(({ wearer }) => wearer === player);

export const wearerOf = (world: CrownWorld, { wearer }: Crown): Spider | undefined =>
  wearer === null ? undefined : findSpider(world, wearer);

export const whereIs = (world: CrownWorld, crown: Crown): Vec => wearerOf(world, crown)?.position ?? crown.at;

/** How much help a spider gets because its team trails the leaders, from 0 to 1. */
export const catchUpOf = (world: CrownWorld, { team }: Spider): number =>
  Math.min(1, arrearsOf(world, team) / crownTuning.farBehind);

/** From 0 to 1. */
export const weightOf = ({ tick }: CrownWorld, { since }: Crown): number =>
  Math.min(1, (tick - since) / ticks(crownTuning.weight.fullAfterSeconds));
