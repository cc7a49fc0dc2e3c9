import { between } from "../../math/random.ts";
import { centreOf } from "../../math/rect.ts";
import { lowest } from "../../math/scalar.ts";
import { distance, type Vec, ZERO } from "../../math/vec.ts";
import { bump } from "../../sim/creatures/assist.ts";
import { fling } from "../../sim/creatures/jumping.ts";
import { shove } from "../../sim/creatures/shove.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import { report } from "../../sim/events.ts";
import { findSpider } from "../../sim/lookup.ts";
import { ticks } from "../../sim/tuning.ts";
import { middleOf, positionOf } from "../../sim/web/graph.ts";
import { bestRandomPlace } from "../../sim/web/placing.ts";
import type { Place, Player } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { type MinigameRules, weaveDrawing } from "../minigame.ts";
import { regrow, rememberDesign } from "./regrowth.ts";
import { putOffWildScissors, sendWildScissors, snapScissors } from "./scissors.ts";
import {
  fallsAt,
  isWasp,
  openScissorsIn,
  type SnipGame,
  type SnipState,
  type SnipWhat,
  type SnipWorld,
  survivorsIn,
} from "./state.ts";
import { snipTuning } from "./tuning.ts";
import { footholdOf, hasScissors, moveWasps } from "./wasps.ts";
import data from "./web.json" with { type: "json" };

const { points, scissors } = snipTuning;
const PLACES_TRIED = 12;
/** More room than this is no better, or everyone would be sent to the corners. */
const ROOM_ENOUGH = 380;
const FIRST_WILD_SECONDS = [1.2, 2.6] as const;
/** With fewer players, being the last is no feat. */
const FEWEST_TO_OUTLAST = 3;

function roomyPlace(world: SnipWorld): Place {
  const taken = [...survivorsIn(world).map(footholdOf), ...openScissorsIn(world).map(({ at }) => at)];
  return bestRandomPlace(world, PLACES_TRIED, (point) =>
    Math.min(ROOM_ENOUGH, ...taken.map((other) => distance(other, point))),
  );
}

const soundSilkIn = ({ web }: SnipWorld): Vec[] =>
  [...web.strands.values()].flatMap((strand) => (strand.fuse ? [] : middleOf(web, strand)));

function join(game: SnipGame, player: Player): void {
  const { world } = game;
  const wildAt = world.tick + ticks(between(world.random, FIRST_WILD_SECONDS));
  world.mode.notes[player.id] = { presses: 0, wildAt };
  addSpider(game, player, roomyPlace(world));
}

/** Doomed silk holds a spider's feet, so that only a jump gets it off. */
function holdTheCaught(game: SnipGame): void {
  const { world } = game;
  for (const spider of world.spiders) {
    const at = fallsAt(world, spider);
    spider.shove = null;
    if (at === null) continue;
    shove(spider, ZERO);
    const refuge = at === world.tick + 1 && lowest(soundSilkIn(world), (point) => distance(point, spider.position));
    if (refuge && bump(game, spider, spider.position)) fling(spider, refuge);
  }
}

function praiseNarrowEscapes(game: SnipGame): void {
  const { world } = game;
  const closing = openScissorsIn(world).filter(({ snapsAt }) => snapsAt - world.tick < ticks(scissors.narrowSeconds));
  for (const event of game.events.filter((each) => each.type === "jumped"))
    if (closing.some(({ at }) => distance(at, event.at) <= scissors.bite))
      report(game, "escaped", event.at, { by: event.player });
}

/** Whoever is still falling is too late, and so is the first wasp of the next wave. */
function landWasps(game: SnipGame): void {
  const { world } = game;
  const wasps = world.spiders.filter(isWasp);
  if (wasps.length === 0) return;
  world.mode.waveAt = world.tick;
  for (const wasp of wasps) {
    fling(wasp, positionOf(world.web, roomyPlace(world)));
    putOffWildScissors(world, wasp);
  }
  report(game, "waspsLanded", centreOf(world.web.frame));
}

function tick(game: SnipGame): void {
  const { world } = game;
  const fallen = game.events.flatMap((event) => (event.type === "died" ? (findSpider(world, event.player) ?? []) : []));
  snapScissors(game, fallen);
  praiseNarrowEscapes(game);
  const survivors = survivorsIn(world);
  if (world.tick % ticks(1) === 0) for (const { tally } of survivors) tally.merit++;
  const [last, another] = survivors;
  if (!last) landWasps(game);
  else if (!another && fallen.length > 0 && world.spiders.length >= FEWEST_TO_OUTLAST) {
    last.tally.merit += points.last;
    report(game, "outlasted", last.position, { by: last.player, amount: points.last });
  }
  moveWasps(game);
  sendWildScissors(game);
  regrow(game);
  holdTheCaught(game);
}

export const snipRules: MinigameRules<SnipState, SnipWhat> = {
  effect: { traits: { harmless: true, jumpsFree: true, landsAnywhere: true, speedFactor: 1.2 } },
  initialState: () => ({ scissors: [], waveAt: 0, notes: {} }),
  setUp(game, players) {
    weaveDrawing(game, { file: "shared/modes/snip/web.json", data });
    rememberDesign(game.world.web);
    for (const player of players) join(game, player);
  },
  join,
  leave({ world }, { player }) {
    delete world.mode.notes[player];
  },
  reserves: () => true,
  badge: () => 0,
  action: ({ world }, spider) =>
    isWasp(spider)
      ? { label: msg("snip.button"), how: msg("snip.button.how"), isIdle: !hasScissors(world, spider) }
      : undefined,
  jumpTargets: ({ world }) => soundSilkIn(world),
  tick,
};
