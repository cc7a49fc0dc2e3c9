import { expect, test } from "vitest";
import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom } from "../../shared/math/random.ts";
import { distance } from "../../shared/math/vec.ts";
import { FeastBot } from "../../shared/modes/feast/bot/feast-bot.ts";
import { personaFor } from "../../shared/modes/feast/bot/personas.ts";
import { feastTuning } from "../../shared/modes/feast/tuning.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { step } from "../../shared/sim/step.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { match } from "../support/matches.ts";

/** Each says whether its silk made a difference in one tick. `changes` are the strands whose claim has changed. */
const SIGNS = [
  ["glaze", "ladybird", ({ changes, world }) => changes.some(({ claim }) => claim?.until > world.tick + ticks(60))],
  ["spread", "dragonfly", ({ changes }) => changes.filter(({ claim, was }) => claim && !was).length > 2],
  [
    "scour",
    "centipede",
    ({ changes, world }) =>
      changes.some(({ claim, was }) => was?.until > world.tick + ticks(10) && claim?.team !== was.team),
  ],
  [
    "lure",
    "firefly",
    ({ events, world }) =>
      events.some(({ type, at }) => type === "stuck" && world.bugs.some((bug) => bug.position === at && bug.mind.goal)),
  ],
  [
    "snare",
    "silkworm",
    ({ events, world }) =>
      events.some(({ type, at }) => type === "stuck" && world.spiders.some(({ position }) => position === at)),
  ],
  ["toll", "snail", ({ events }) => events.some(({ cause }) => cause === "toll")],
  [
    "courier",
    "leafcutter",
    ({ events, world }) =>
      events.some(
        ({ what, player, at }) =>
          what === "banked" && distance(findSpider(world, player).position, at) > feastTuning.home.touchRadius,
      ),
  ],
];

test.each(SIGNS)("%s matters again and again in a match of bots with the %s", (_silk, species, hasMattered) => {
  const game = match(1, 4, { lineUp: ["larva", species, "housefly"], target: 1e9 });
  const { world } = game;
  const bots = world.spiders.map(({ player }) => [
    player,
    new FeastBot(player, personaFor(player), SKILLS.normal, createRandom(player)),
  ]);
  let times = 0;
  while (times < 3 && world.tick < ticks(480)) {
    const before = [...world.web.strands.values()].map((strand) => [strand, strand.claim]);
    const events = step(game, { commands: new Map(bots.map(([player, bot]) => [player, bot.command(game)])) });
    const changes = before.flatMap(([{ claim }, was]) => (claim?.team === was?.team ? [] : { claim, was }));
    times += Number(hasMattered({ events, changes, world }));
  }
  expect(times).toBe(3);
});
