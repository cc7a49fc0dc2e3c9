import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import type { PlayerId, TeamId } from "../../shared/sim/ids.ts";
import type { Player } from "../../shared/sim/world.ts";

/** Numbered from 0. Past the last colour they pair up, as a party's do. */
export const playersFor = (count: number): Player[] =>
  Array.from({ length: count }, (_, seat) => ({
    id: seat as PlayerId,
    team: TEAM_NAMES[seat % TEAM_NAMES.length] as TeamId,
    assisted: false,
  }));
