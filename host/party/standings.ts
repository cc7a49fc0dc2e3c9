import { sumOf } from "../../shared/math/scalar.ts";
import { progressOf, targetOf } from "../../shared/sim/homes.ts";
import type { TeamId } from "../../shared/sim/ids.ts";
import type { Team, World } from "../../shared/sim/world.ts";

export interface Standing {
  readonly team: TeamId;
  readonly isCrowned: boolean;
  readonly score: number;
  /** What follows the score. */
  readonly unit: string;
  readonly share: number;
}

/** Best first. Rivals stand by their way to their targets, and allies by their shares of the work. */
export function standingsOf({ teams, spiders, outcome }: World): Standing[] {
  const total = sumOf(spiders, ({ tally }) => tally.merit);
  const asRival = (team: Team): Standing => ({
    team: team.id,
    isCrowned: outcome?.winners.includes(team.id) ?? false,
    score: team.banked,
    unit: `/${targetOf(team)}`,
    share: progressOf(team),
  });
  const asAlly = (team: TeamId): Standing => {
    const share = sumOf(spiders, (spider) => (spider.team === team ? spider.tally.merit : 0)) / (total || 1);
    return { team, isCrowned: false, score: Math.round(100 * share), unit: "%", share };
  };
  const standings = teams.length > 0 ? teams.map(asRival) : [...new Set(spiders.map(({ team }) => team))].map(asAlly);
  return standings.sort((one, other) => Number(other.isCrowned) - Number(one.isCrowned) || other.share - one.share);
}
