import { createRandom } from "../math/random.ts";
import { areaOf, type Rect } from "../math/rect.ts";
import { clamp, lerp } from "../math/scalar.ts";
import type { Happening } from "./events.ts";
import type { Content, Game } from "./game.ts";
import { tuning } from "./tuning.ts";
import type { Player, Setup } from "./world.ts";

const PLAIN_SETUP: Setup = { seed: 0, species: [], timeLimitSeconds: null, casting: false };

export function createGame<State, Happened extends Happening, Options>(
  content: Content<State, Happened, Options>,
  wanted: Partial<Setup>,
  players: readonly Player[],
  options: Options,
): Game<State, Happened> {
  const setup = Object.assign({}, PLAIN_SETUP, wanted);
  const { field, frame } = content.rules.layOut(players.length);
  const game: Game<State, Happened> = {
    content,
    events: [],
    world: {
      setup,
      field,
      random: createRandom(setup.seed),
      web: {
        frame,
        knots: new Map(),
        strands: new Map(),
        strandBudget: Math.round(areaOf(frame) / tuning.web.areaPerStrand),
        holdsShape: false,
        wovenFrameworkLength: 0,
        design: [],
        partsMade: 0,
        revision: 0,
      },
      mode: content.rules.initialState(options),
      spiders: [],
      bugs: [],
      arrivals: [],
      props: [],
      tick: 0,
      creaturesMade: 0,
      outcome: null,
    },
  };
  content.arena?.weave(game);
  content.arena?.furnish?.(game);
  content.rules.setUp(game, players, options);
  return game;
}

export function fieldFor(players: number): Rect {
  const { width, height, growsAbovePlayers, fullAtPlayers, maxGrowth } = tuning.field;
  const crowding = clamp((players - growsAbovePlayers) / (fullAtPlayers - growsAbovePlayers), 0, 1);
  const growth = lerp(1, maxGrowth, crowding);
  return { left: 0, top: 0, right: width * growth, bottom: height * growth };
}
