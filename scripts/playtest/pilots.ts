import { idlePilot, lagging, type Pilot, randomPilot } from "../../shared/bots/pilot.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom, type Random } from "../../shared/math/random.ts";
import { PERSONAS } from "../../shared/modes/feast/bot/personas.ts";
import { type ModeId, modeOf } from "../../shared/modes/modes.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Spider, World } from "../../shared/sim/world.ts";
import { asGuest, GUEST_SKILL } from "./guest.ts";

export interface SeatOptions {
  readonly players: number;
  /** These five are for each seat, repeating. */
  readonly skill: readonly string[];
  readonly lag?: readonly number[];
  readonly remote?: readonly number[];
  readonly persona?: readonly string[];
  readonly assist?: readonly boolean[];
}

export const forSeat = <T>(values: readonly T[] | undefined, seat: number): T | undefined =>
  values?.[seat % values.length];

/** What the host would find that a seat's own screen delays it by. */
export const delayTicksOf = ({ remote }: SeatOptions, seat: number): number =>
  ticks((forSeat(remote, seat) ?? 0) / 1000);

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

export function seatedPilot(options: SeatOptions, mode: ModeId, { setup }: World, { player }: Spider, seat: number) {
  const skill = forSeat(options.skill, seat) ?? "normal";
  const lag = forSeat(options.lag ?? options.remote, seat) ?? 0;
  // Personas move round the seats from match to match, so that a seat's wins say nothing of its persona.
  const chosen = PERSONAS.findIndex(({ id }) => id === forSeat(options.persona, seat));
  const turn = chosen >= 0 ? chosen : setup.seed + seat + Math.floor(seat / TEAM_NAMES.length);
  const pilot = pilotFor(mode, skill, player, createRandom(setup.seed * 97 + seat + 1), turn);
  return { skill, lag, persona: pilot.personaId ?? null, pilot: lagging(pilot, ticks(lag / 1000)) };
}
