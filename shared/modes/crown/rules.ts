import { lerp } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import { meetingPoint } from "../../sim/creatures/assist.ts";
import { rest } from "../../sim/creatures/jumping.ts";
import { report } from "../../sim/events.ts";
import type { Effect } from "../../sim/game.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import { positionOf } from "../../sim/web/graph.ts";
import { placesAround } from "../../sim/web/placing.ts";
import { type MinigameRules, weaveDrawing } from "../minigame.ts";
import { addSpiderApart, addSpidersInRing, emptyPlace } from "../spacing.ts";
import {
  type Crown,
  type CrownGame,
  type CrownNews,
  type CrownState,
  type CrownWorld,
  crownOf,
  DOUBLES_AT,
  wearerOf,
  weightOf,
  whereIs,
} from "./state.ts";
import { contest, victimsOf } from "./stealing.ts";
import { crownTuning } from "./tuning.ts";
import data from "./web.json" with { type: "json" };

const { playersPerCrown, speedFactor, weight } = crownTuning;
const START_REACH = { spiders: 0.9, crowns: 0.5 };

const BURDENS = weight.speedFactors.map((factor): Effect => ({ traits: { speedFactor: factor } }));

const crownsFor = (players: number): number => Math.max(1, Math.round(players / playersPerCrown));

const looseAt = ({ tick }: CrownWorld, at: Vec): Crown => ({ wearer: null, at, since: tick, worth: 1 });

function pay(game: CrownGame, crown: Crown): void {
  const { world } = game;
  const wearer = wearerOf(world, crown);
  if (world.tick === DOUBLES_AT) report(game, "doubled", whereIs(world, crown));
  if (!wearer) return;
  const amount = (world.tick >= DOUBLES_AT ? 2 : 1) * crown.worth;
  // It pays by the tick, so that two scores are hardly ever level.
  wearer.tally.merit += amount * TICK_SECONDS;
  if ((world.tick + 1 - crown.since) % ticks(1) === 0)
    report(game, "reigned", wearer.position, { by: wearer.player, amount });
}

export const crownRules: MinigameRules<CrownState, CrownNews> = {
  effect: {
    traits: { harmless: true, jumpsFree: true, landsAnywhere: true, spinsNothing: true, speedFactor },
    onLand({ world }, spider) {
      const crown = crownOf(world, spider);
      if (crown) rest(world, spider, lerp(...weight.restSeconds, weightOf(world, crown)));
    },
  },
  effectOn({ world }, spider) {
    const crown = crownOf(world, spider);
    return crown && BURDENS[Math.floor(weightOf(world, crown) * (BURDENS.length - 1))];
  },
  reserves: () => true,
  jumpTargets: ({ world }, spider) => victimsOf(world, spider).map((victim) => meetingPoint(spider, victim)),
  initialState: () => ({ crowns: [] }),
  setUp(game, players) {
    const { world } = game;
    const { hub } = weaveDrawing(game, { file: "shared/modes/crown/web.json", data }, ["hub"]);
    addSpidersInRing(game, players, START_REACH.spiders);
    const count = crownsFor(players.length);
    const spots =
      count > 1 ? placesAround(world, count, START_REACH.crowns).map((place) => positionOf(world.web, place)) : [hub];
    world.mode.crowns = spots.map((at) => looseAt(world, at));
  },
  join(game, player) {
    const { world } = game;
    addSpiderApart(game, player);
    if (world.mode.crowns.length < crownsFor(world.spiders.length))
      world.mode.crowns.push(looseAt(world, positionOf(world.web, emptyPlace(world))));
  },
  leave({ world }, spider) {
    const { mode, spiders } = world;
    const own = crownOf(world, spider);
    const others = mode.crowns.filter((crown) => crown !== own);
    const dropped = own ? [looseAt(world, spider.position)] : [];
    mode.crowns = [...others, ...dropped].slice(0, crownsFor(spiders.length - 1));
  },
  tick(game) {
    for (const crown of game.world.mode.crowns) {
      contest(game, crown);
      pay(game, crown);
    }
  },
};
