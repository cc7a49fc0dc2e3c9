import type { Vec } from "../../math/vec.ts";
import { isAlive } from "../../sim/creatures/body.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId, TeamId } from "../../sim/ids.ts";
import { strandsUnder } from "../../sim/web/graph.ts";
import type { Spider, World } from "../../sim/world.ts";

export interface Scissors {
  readonly at: Vec;
  /** The way that the blades point. */
  readonly way: Vec;
  /** Wild scissors have none. */
  readonly wasp: { readonly player: PlayerId; readonly team: TeamId } | null;
  readonly openedAt: number;
  readonly snapsAt: number;
}

interface Notes {
  /** The button's count when it was last read, since the engine reads it only for those on the web. */
  presses: number;
  /** When wild scissors next come for it. */
  wildAt: number;
}

export interface SnipState {
  /** They are kept after they have snapped, for as long as their hole stays open. */
  scissors: Scissors[];
  /** When the wasps last landed. */
  waveAt: number;
  readonly notes: Record<PlayerId, Notes>;
}

export type SnipWhat = "opened" | "snapped" | "escaped" | "dropped" | "rose" | "outlasted" | "waspsLanded";
export type SnipWorld = World<SnipState>;
export type SnipGame = Game<SnipState, Happening<SnipWhat>>;

export const isWasp = ({ locomotion }: Spider): boolean => locomotion.kind === "riding";

/** Those who have not fallen, on the web or in a jump. */
export const survivorsIn = ({ spiders }: World): Spider[] =>
  spiders.filter((spider) => isAlive(spider) && !isWasp(spider));

export const openScissorsIn = ({ mode, tick }: SnipWorld): Scissors[] =>
  mode.scissors.filter(({ snapsAt }) => snapsAt > tick);

/** When a spider will fall if it stays where it is. It is null while any silk under it is sound. */
export function fallsAt({ web }: World, spider: Spider): number | null {
  const strands = strandsUnder(web, spider);
  const times = strands.flatMap(({ fuse }) => fuse?.burstsAt ?? []);
  return times.length > 0 && times.length === strands.length ? Math.max(...times) : null;
}

export const isCaught = (world: World, spider: Spider): boolean => fallsAt(world, spider) !== null;
