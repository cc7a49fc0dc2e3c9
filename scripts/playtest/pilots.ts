import { idlePilot, type Pilot, randomPilot } from "../../shared/bots/pilot.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import type { Random } from "../../shared/math/random.ts";
import { type ModeId, modeOf } from "../../shared/modes/modes.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { asGuest, GUEST_SKILL } from "./guest.ts";

/** What `--skill` can put in a seat, in one mode or in any. */
export const pilotIds = (modes: readonly ModeId[]): string[] => [
  ...new Set([
    ...Object.keys(SKILLS),
    "guest",
    "idle",
    "random",
    ...modes.flatMap((mode) => Object.keys(modeOf(mode).playtest?.strategies ?? {})),
  ]),
];

export function pilotFor(mode: ModeId, id: string, player: PlayerId, random: Random, turn: number): Pilot {
  if (id === "idle") return idlePilot;
  if (id === "random") return randomPilot(random);
  const { bot, playtest } = modeOf(mode);
  if (id === "guest") return asGuest(bot(player, GUEST_SKILL, random, turn), random);
  return playtest?.strategies?.[id]?.(player, random) ?? bot(player, SKILLS[id as keyof typeof SKILLS], random, turn);
}
