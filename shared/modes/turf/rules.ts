import { distanceToSegment } from "../../math/segment.ts";
import { distance } from "../../math/vec.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { middleOf, strandsUnder } from "../../sim/web/graph.ts";
import type { Spider, Strand, World } from "../../sim/world.ts";
import { type MinigameRules, weaveDrawing } from "../minigame.ts";
import { addSpiderApart, addSpidersInRing } from "../spacing.ts";
import { colour, countSilk, paintableIn } from "./paint.ts";
import { dropPot, tipPots } from "./pots.ts";
import { type TurfGame, type TurfNews, type TurfState, turfTuning } from "./state.ts";
import data from "./web.json" with { type: "json" };

function take(game: TurfGame, { team, player }: Spider, strand: Strand): void {
  if (strand.claim?.team === team) return;
  report(game, strand.claim ? "stolen" : "coloured", middleOf(game.world.web, strand), { by: player });
  colour(game.world, strand, team);
}

/** It is the arrival that counts, or two spiders on one strand would swap it in every tick. */
function brush(game: TurfGame, spider: Spider): void {
  const { previous, position, assisted } = spider;
  const reach = turfTuning.brushReach * (assisted ? turfTuning.assistReachFactor : 1);
  for (const { strand, middle } of paintableIn(game.world.web))
    if (distanceToSegment(previous, position, middle) <= reach && distance(previous, middle) > reach)
      take(game, spider, strand);
}

/** A landing cuts its strand in two, and takes both halves. One on a junction takes nothing, or nobody would walk. */
function land(game: TurfGame, spider: Spider): void {
  const halves = strandsUnder(game.world.web, spider).filter(({ isFramework }) => isFramework);
  if (halves.length <= 2) for (const half of halves) take(game, spider, half);
}

/** The silk nearest to a latecomer becomes its own, until it is level with last place. */
function welcome(world: World, spider: Spider): void {
  const { position, team, tally } = spider;
  const rivals = world.spiders.filter((other) => other.team !== team);
  const nearestFirst = [...paintableIn(world.web)].sort(
    (one, other) => distance(one.middle, position) - distance(other.middle, position),
  );
  for (const { strand } of rivals.length > 0 ? nearestFirst : []) {
    countSilk(world);
    if (rivals.some((rival) => rival.tally.merit <= tally.merit)) return;
    colour(world, strand, team);
  }
}

export const turfRules: MinigameRules<TurfState, TurfNews> = {
  effect: { traits: { harmless: true, jumpsFree: true, landsAnywhere: true }, onLand: land },
  initialState: () => ({ pots: [], potDueAt: ticks(turfTuning.pot.fromSeconds) }),
  setUp(game, players) {
    weaveDrawing(game, { file: "shared/modes/turf/web.json", data });
    addSpidersInRing(game, players);
  },
  join: (game, player) => welcome(game.world, addSpiderApart(game, player)),
  leave({ world }, spider) {
    if (world.spiders.some((other) => other !== spider && other.team === spider.team)) return;
    for (const strand of world.web.strands.values()) if (strand.claim?.team === spider.team) strand.claim = null;
  },
  // The usual claims fade, and cannot be taken back at once, so paint is the only kind.
  reserves: () => true,
  jumpTargets: ({ world }) => world.mode.pots,
  tick(game) {
    for (const spider of game.world.spiders) brush(game, spider);
    tipPots(game);
    countSilk(game.world);
    dropPot(game);
  },
};
