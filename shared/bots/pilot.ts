import { chance, type Random, randomDirection } from "../math/random.ts";
import type { SmellMap } from "../math/smell-map.ts";
import { type Command, IDLE_COMMAND, isHeld, pressed, released } from "../protocol/command.ts";
import type { Game } from "../sim/game.ts";
import type { Terrain } from "./terrain.ts";

export interface Smells {
  readonly terrain: Terrain;
  readonly scent: SmellMap;
  readonly stink: SmellMap;
}

/** Whatever plays in a person's place. It is asked once a tick, and can only answer as a phone would. */
export interface Pilot<Played = Game> {
  command(game: Played): Command;
  /** The character that it plays, if it has one. */
  readonly personaId?: string;
  /** What it last smelt, for the debug overlay. */
  readonly smells?: Smells | null;
}

export const idlePilot: Pilot = { command: () => IDLE_COMMAND };

/** Plays like a toddler: swings the stick about twice a second, and jumps about once a second. */
export function randomPilot(random: Random): Pilot {
  let command = IDLE_COMMAND;
  return {
    command() {
      if (chance(random, 0.035)) command = { ...command, ...randomDirection(random) };
      if (isHeld(command) && chance(random, 0.2)) command = released(command);
      else if (!isHeld(command) && chance(random, 0.015)) command = pressed(command);
      return command;
    },
  };
}

/** Seeing the screen late and being obeyed late are the same thing. The pilot is not told. */
export function lagging(pilot: Pilot, lagTicks: number): Pilot {
  const inTransit = new Array<Command>(lagTicks).fill(IDLE_COMMAND);
  return {
    command(game) {
      inTransit.push(pilot.command(game));
      return inTransit.shift() ?? IDLE_COMMAND;
    },
  };
}
