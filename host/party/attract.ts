import type { Pilot } from "../../shared/bots/pilot.ts";
import { botFor } from "../../shared/bots/pilots.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom } from "../../shared/math/random.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { PlayerId, TeamId } from "../../shared/sim/ids.ts";
import { step } from "../../shared/sim/step.ts";
import { beginMatch } from "../modes/hostings.ts";
import type { Settings } from "./settings.ts";

const PLAYERS = TEAM_NAMES.slice(0, 4).map((team, seat) => ({
  id: -seat as PlayerId,
  team: team as TeamId,
  helped: false,
}));

/** Bots playing a real match behind an empty lobby. */
export class Attract {
  readonly game: Game;
  private readonly bots: (readonly [PlayerId, Pilot])[];

  constructor(settings: Settings, round: number) {
    const seed = settings.seed + round + 1;
    this.game = beginMatch(
      { ...settings, cast: "drawn", length: "long", target: null, lead: null, seed },
      PLAYERS,
      false,
    );
    this.bots = PLAYERS.map(({ id }, seat) => [
      id,
      botFor(this.game, id, SKILLS.hard, createRandom(seed + seat), seat),
    ]);
  }

  tick(): GameEvent[] {
    return step(this.game, new Map(this.bots.map(([player, bot]) => [player, bot.command(this.game)])));
  }
}
