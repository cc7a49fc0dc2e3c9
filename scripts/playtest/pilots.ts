import type { Pilot } from "../../shared/bots/pilot.ts";
import { idlePilot, randomPilot } from "../../shared/bots/pilot.ts";
import { botFor } from "../../shared/bots/pilots.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import type { Random } from "../../shared/math/random.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { trialOf } from "./modes.ts";

/** What `--skill` can put in a seat, in one mode or in any. */
export const pilotIds = (modes: readonly string[]): string[] => [
  ...new Set([
    ...Object.keys(SKILLS),
    "idle",
    "random",
    ...modes.flatMap((mode) => [...(trialOf(mode).strategies?.keys() ?? [])]),
  ]),
];

export function pilotFor(game: Game, id: string, player: PlayerId, random: Random, turn: number): Pilot {
  if (id === "idle") return idlePilot;
  if (id === "random") return randomPilot(random);
  const strategy = trialOf(game.content.mode.id).strategies?.get(id);
  return strategy?.(player, random) ?? botFor(game, player, SKILLS[id as keyof typeof SKILLS], random, turn);
}
