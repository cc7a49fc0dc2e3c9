// Which games a Cup plays, and how many.

import { pick } from "../math/random.ts";
import { sumOf } from "../math/scalar.ts";
import { MINIGAME_IDS, MODE_IDS, type ModeId, modeOf } from "../modes/modes.ts";
import { limits } from "../protocol/limits.ts";
import { FINAL } from "./games.ts";
import type { Cup, Party, StandingsScreen } from "./party.ts";
import { isConnected, peopleIn } from "./seats.ts";

/** A party's first Cup teaches walking and jumping, then junctions, and then claims. */
const OPENERS: readonly ModeId[] = ["dewdrops", "statues", "turf"];
/** It almost never ends level. */
export const PLAY_OFF: ModeId = "crown";
const CO_OPS = MODE_IDS.filter((id) => modeOf(id).isCooperative && modeOf(id).short);
/** A shorter Cup would be mostly its two long rounds. */
const FEWEST_ROUNDS_WITH_CO_OP = 4;
const TURNS_FOR_EVERYONE = 2;
/** A stream of newcomers could otherwise put the final off for ever. */
const MOST_ROUNDS = 20;

/** Makes room before the final for everyone who is awake to have played twice. */
export function lengthen(party: Party, cup: Cup, roundsDone: number): void {
  const owed = peopleIn(party)
    .filter(isConnected)
    .map(({ turns }) => Math.max(0, TURNS_FOR_EVERYONE - turns));
  if (owed.length <= limits.players) return;
  const needed = Math.max(...owed, Math.ceil(sumOf(owed, (turns) => turns) / limits.players));
  cup.rounds = Math.max(cup.rounds, Math.min(MOST_ROUNDS, roundsDone + needed + 1));
}

/** The one game that a round will be, or two to vote between. None comes twice until all of its kind have been played. */
export function ballotFor(party: Party, cup: Cup, round: number): StandingsScreen["ballot"] {
  if (round === cup.rounds) return [FINAL];
  const isCoOp =
    !cup.hasHadCoOp &&
    cup.rounds >= FEWEST_ROUNDS_WITH_CO_OP &&
    round >= Math.min(cup.rounds - 1, Math.ceil(0.6 * cup.rounds));
  const opener = cup.isFirst && !isCoOp && OPENERS[round - 1];
  if (opener) return [opener];
  const kind = isCoOp ? CO_OPS : MINIGAME_IDS;
  const last = party.cupGames[party.cupGames.length - 1];
  if (kind.every((id) => party.cupGames.includes(id)))
    party.cupGames = party.cupGames.filter((id) => !kind.includes(id));
  const fresh = kind.filter((id) => !party.cupGames.includes(id) && id !== last);
  const first = pick(party.random, fresh);
  const others = fresh.filter((id) => id !== first);
  return others.length > 0 ? [first, pick(party.random, others)] : [first];
}
