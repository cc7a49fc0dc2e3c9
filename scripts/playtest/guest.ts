// Plays as somebody does who has a drink in one hand. Its faults are put on from outside, so no mode can spare it.

import type { Pilot } from "../../shared/bots/pilot.ts";
import { SKILLS, type Skill } from "../../shared/bots/skills.ts";
import { heading, rotate } from "../../shared/math/angle.ts";
import { between, type Random, type Range } from "../../shared/math/random.ts";
import { ZERO } from "../../shared/math/vec.ts";
import { IDLE_COMMAND, isHeld } from "../../shared/protocol/command.ts";
import { ticks } from "../../shared/sim/tuning.ts";

/** `asGuest` supplies its bad aim and its daydreams. */
export const GUEST_SKILL: Skill = { ...SKILLS.easy, decideSeconds: 0.4, aimErrorFactor: 0, daydreamChance: 0 };

const AIM_ERROR_DEGREES: Range = [-25, 25];
/** Together these leave it idle for a quarter of the time. */
const IDLE_SECONDS: Range = [2, 4];
const BUSY_SECONDS: Range = [6, 12];

export function asGuest(pilot: Pilot, random: Random): Pilot {
  let meant = IDLE_COMMAND;
  let sent = IDLE_COMMAND;
  let error = heading(0);
  let spell = { isIdle: false, until: ticks(between(random, BUSY_SECONDS)) };
  return {
    command(game) {
      const { tick } = game.world;
      if (tick >= spell.until) {
        const isIdle = !spell.isIdle;
        spell = { isIdle, until: tick + ticks(between(random, isIdle ? IDLE_SECONDS : BUSY_SECONDS)) };
        sent = { ...sent, ...ZERO };
      }
      const next = spell.isIdle ? meant : pilot.command(game);
      if (next === meant) return sent;
      if (next.presses > meant.presses) error = heading(between(random, AIM_ERROR_DEGREES));
      const isAim = isHeld(next) || next.releases > meant.releases;
      meant = next;
      sent = isAim ? { ...next, ...rotate(next, error) } : next;
      return sent;
    },
  };
}
