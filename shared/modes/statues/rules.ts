import { distance } from "../../math/vec.ts";
import { bump } from "../../sim/creatures/assist.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import { report } from "../../sim/events.ts";
import type { ModeAction } from "../../sim/game.ts";
import { TICK_SECONDS, ticks } from "../../sim/tuning.ts";
import type { Player, Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { type MinigameRules, weaveDrawing } from "../minigame.ts";
import { followTrip, putDown, startTrip } from "../trips.ts";
import { FLAG_POINTS, nextLeg, startingPlace } from "./flags.ts";
import { FIRST_WATCH, faceOf, gazeOf, keepWatch } from "./owl.ts";
import { type Leg, legOf, type StatuesGame, type StatuesState, type StatuesWhat } from "./state.ts";
import data from "./web.json" with { type: "json" };

const REACH = { usual: 70, assisted: 100 };
/** A spider that is seen hangs in the owl's glare, so that the room can see who it was, and then flies back. */
export const SENT_BACK = { glareSeconds: 0.55, flightSeconds: 0.6 };
/** To stop this soon before a look is daring. */
const DARING_TICKS = ticks(0.2);

/** An aimed action stops the spider while it is held, which is all that this one is for. */
const FREEZE: ModeAction<StatuesGame> = { label: msg("statues.button"), how: msg("statues.button.how"), isAimed: true };

function join(game: StatuesGame, player: Player): void {
  const { world } = game;
  world.mode.legs[player.id] = nextLeg(world, addSpider(game, player, startingPlace(world)));
}

function sendBack(game: StatuesGame, spider: Spider, leg: Leg): void {
  const { world } = game;
  const { glareSeconds, flightSeconds } = SENT_BACK;
  // It is not let go during the look, or it would be seen twice.
  const lookSeconds = (world.mode.watch.endsAt - world.tick) * TICK_SECONDS;
  report(game, "seen", spider.position, { by: spider.player, amount: 1 + leg.points });
  leg.trip = startTrip(world, spider, [
    [spider.position, glareSeconds],
    [leg.from, flightSeconds],
    [leg.from, Math.max(0, lookSeconds - glareSeconds - flightSeconds)],
  ]);
}

function inspectStatue(game: StatuesGame, spider: Spider, leg: Leg): void {
  const { world } = game;
  if (world.tick < spider.safeUntil) return;
  if (leg.movedAt === world.tick) {
    if (!bump(game, spider, faceOf(world))) sendBack(game, spider, leg);
  } else if (world.tick === world.mode.watch.looksAt && world.tick - leg.movedAt <= DARING_TICKS)
    report(game, "dared", spider.position, { by: spider.player });
}

const toTenths = (points: number): number => Math.round(10 * points) / 10;

/** The way to a flag is paid as it is walked, so that the race moves all the time and seldom ends in a tie. */
function score(game: StatuesGame, spider: Spider, leg: Leg): void {
  const { world } = game;
  const left = distance(spider.position, leg.flag);
  const hasArrived = !leg.trip && left <= (spider.assisted ? REACH.assisted : REACH.usual);
  const share = hasArrived ? 1 : Math.max(0, 1 - left / distance(leg.from, leg.flag));
  const points = toTenths(FLAG_POINTS * share);
  spider.tally.merit = toTenths(spider.tally.merit + points - leg.points);
  leg.points = points;
  if (!hasArrived) return;
  report(game, "reached", leg.flag, { by: spider.player });
  world.mode.legs[spider.player] = nextLeg(world, spider);
}

export const rules: MinigameRules<StatuesState, StatuesWhat> = {
  effect: { traits: { harmless: true, speedFactor: 1.4 } },
  reserves: () => true,
  action: () => FREEZE,
  initialState: () => ({ watch: FIRST_WATCH, legs: {} }),
  setUp(game, players) {
    weaveDrawing(game, { file: "shared/modes/statues/web.json", data });
    for (const player of players) join(game, player);
  },
  join,
  leave({ world }, { player }) {
    delete world.mode.legs[player];
  },
  tick(game) {
    const { world } = game;
    keepWatch(game);
    for (const spider of world.spiders) {
      const leg = legOf(world, spider);
      if (!leg.trip) {
        if (distance(spider.previous, spider.position) > 0) leg.movedAt = world.tick;
        if (gazeOf(world) === "looking") inspectStatue(game, spider, leg);
      } else if (followTrip(world, spider, leg.trip)) {
        putDown(world, spider);
        leg.trip = null;
      }
      score(game, spider, leg);
    }
  },
};
