import { warningTicks } from "../../sim/casting.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import type { ModeAction } from "../../sim/game.ts";
import type { Player, Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { type MinigameRules, weaveDrawing } from "../minigame.ts";
import { followTrip, putDown } from "../trips.ts";
import { stockFlies, tendFlies } from "./flies.ts";
import { roomyPlace } from "./places.ts";
import { type FrogGame, type FrogState, type FrogWhat, type FrogWorld, frogOf } from "./state.ts";
import { rideFrog, TONGUE } from "./tongue.ts";
import { takeTurns, turnsFor } from "./turns.ts";
import data from "./web.json" with { type: "json" };

/** A rider has no footing, so its frog reads the button. This only names it. */
const LICK: ModeAction<FrogGame> = { label: msg("frog.button"), how: msg("button.how.aim") };

function join(game: FrogGame, player: Player, turns = 1): void {
  addSpider(game, player, roomyPlace(game.world));
  game.world.mode.owed[player.id] = turns;
}

function travel(world: FrogWorld, spider: Spider): void {
  const trip = world.mode.trips[spider.player];
  if (!trip || !followTrip(world, spider, trip)) return;
  delete world.mode.trips[spider.player];
  if (frogOf(world, spider)) return;
  putDown(world, spider);
  // It may land in the way of a strike whose warning it could do nothing about.
  spider.safeUntil = world.tick + warningTicks(world, TONGUE.warningSeconds + TONGUE.outSeconds);
}

export const rules: MinigameRules<FrogState, FrogWhat> = {
  effect: { traits: { harmless: true, jumpsFree: true, landsAnywhere: true } },
  reserves: () => true,
  action: ({ world }, spider) => frogOf(world, spider) && LICK,
  jumpTargets: ({ world }) => world.mode.flies,
  initialState: () => ({ turns: 0, turnsBegun: 0, turnEndsAt: 0, owed: {}, frogs: [], flies: [], trips: {} }),
  setUp(game, players) {
    const { world } = game;
    weaveDrawing(game, { file: "shared/modes/frog/web.json", data });
    world.mode.turns = turnsFor(players.length);
    for (const player of players) join(game, player, Math.ceil(world.mode.turns / players.length));
    stockFlies(world);
  },
  join,
  leave({ world: { mode } }, { player }) {
    mode.frogs = mode.frogs.filter(({ rider }) => rider !== player);
    delete mode.owed[player];
    delete mode.trips[player];
  },
  tick(game) {
    const { world } = game;
    takeTurns(game);
    for (const spider of world.spiders) travel(world, spider);
    for (const spider of world.spiders) {
      const frog = frogOf(world, spider);
      if (frog) rideFrog(game, frog, spider);
    }
    tendFlies(game);
  },
};
