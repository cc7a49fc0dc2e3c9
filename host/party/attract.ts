import { FeastBot } from "../../shared/bots/feast/feast-bot.ts";
import { personaFor, SKILLS } from "../../shared/bots/feast/personas.ts";
import { contentFor } from "../../shared/content/catalogue.ts";
import { createRandom } from "../../shared/math/random.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import { createGame } from "../../shared/sim/create.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { PlayerId, TeamId } from "../../shared/sim/ids.ts";
import { step } from "../../shared/sim/step.ts";
import { type Settings, setupFor } from "./settings.ts";

const PLAYERS = TEAM_NAMES.slice(0, 4).map((team, seat) => ({
  id: -seat as PlayerId,
  team: team as TeamId,
  helped: false,
}));

/** Bots playing a real match behind an empty lobby. */
export class Attract {
  readonly game: Game;
  private readonly bots: (readonly [PlayerId, FeastBot])[];

  constructor(settings: Settings, round: number) {
    const setup = setupFor(
      { ...settings, cast: "drawn", length: "long", target: null, seed: settings.seed + round + 1 },
      false,
    );
    this.game = createGame(contentFor(settings.mode, settings.arena), setup, PLAYERS);
    this.bots = PLAYERS.map(({ id }, seat) => [
      id,
      new FeastBot(id, personaFor(seat), SKILLS.hard, createRandom(setup.seed + seat)),
    ]);
  }

  tick(): GameEvent[] {
    return step(this.game, new Map(this.bots.map(([player, bot]) => [player, bot.command(this.game)])));
  }
}
