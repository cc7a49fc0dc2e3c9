import { expect, test } from "vitest";
import { randomPilot } from "../../shared/bots/pilot.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { pond } from "../../shared/content/arenas/pond.ts";
import { catalogue } from "../../shared/content/catalogue.ts";
import { heading } from "../../shared/math/angle.ts";
import { createRandom, pick } from "../../shared/math/random.ts";
import { highest } from "../../shared/math/scalar.ts";
import { distance } from "../../shared/math/vec.ts";
import { FeastBot } from "../../shared/modes/feast/bot/feast-bot.ts";
import { personaFor } from "../../shared/modes/feast/bot/personas.ts";
import { touchesHome } from "../../shared/modes/feast/homes.ts";
import { addBug } from "../../shared/sim/creatures/bugs.ts";
import { slide } from "../../shared/sim/creatures/walking.ts";
import { hashWorld, restoreGame, saveWorld } from "../../shared/sim/snapshot.ts";
import { step } from "../../shared/sim/step.ts";
import { cut } from "../../shared/sim/web/edit.ts";
import { footingOf, isJoined, islandsOf, positionOf } from "../../shared/sim/web/graph.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { randomPlace } from "../../shared/sim/web/placing.ts";
import { mashing, match } from "../support/matches.ts";

const SILKS = [...catalogue.silks.keys()];
const ARENAS = [...catalogue.arenas.values()];
const FOR_EVER = 1e9;

function paintAll({ world }, choose) {
  for (const strand of world.web.strands.values())
    if (!touchesHome(world, strand)) strand.silk ??= { id: choose(), until: FOR_EVER, way: strand.direction };
}

const homesAreJoined = ({ web, mode }) => mode.teams.every(({ home }) => isJoined(web, mode.teams[0].home, home));

/** Bots in the even seats and toddlers in the odd ones. Returns a function that plays one tick. */
function seat(game, seed) {
  const pilots = game.world.spiders.map(({ player }, index) => {
    const random = createRandom(seed * 100 + index);
    return [
      player,
      index % 2 ? randomPilot(random) : new FeastBot(player, personaFor(index / 2), SKILLS.normal, random),
    ];
  });
  return () => step(game, { commands: new Map(pilots.map(([player, pilot]) => [player, pilot.command(game)])) });
}

/** Whether some way of pointing the stick would move it, tried on a copy. The dead have their own 4 s. */
function canMove(game, spider) {
  if (!footingOf(spider)) return spider.locomotion.kind !== "stuck";
  return Array.from({ length: 12 }, (_, turn) => heading(30 * turn)).some((stick) => {
    const copy = { ...spider, locomotion: { ...spider.locomotion, hold: null } };
    slide(game, copy, stick, 1e-4);
    return distance(copy.position, spider.position) > 0;
  });
}

/** Plays on, and gives the longest that a spider could not move and a home was cut off, and the web at its thinnest. */
function worstOf(game, seed, seconds, everyHalfSecond) {
  const { world } = game;
  const playTick = seat(game, seed);
  const ableAt = world.spiders.map(() => 0);
  const worst = { helplessSeconds: 0, cutOffSeconds: 0, shareOfWeb: 1 };
  const atStart = world.web.strands.size;
  const joinedAt = world.mode.teams.map(() => 0);
  for (let now = 0; now < seconds; now += 0.5) {
    everyHalfSecond(now);
    for (let tick = 0; tick < 30; tick++) playTick();
    expect(findViolations(world)).toEqual([]);
    for (const [index, spider] of world.spiders.entries()) if (canMove(game, spider)) ableAt[index] = now;
    const mainland = highest(islandsOf(world.web), (island) => island.length).map(({ id }) => id);
    for (const [index, { home }] of world.mode.teams.entries()) if (mainland.includes(home)) joinedAt[index] = now;
    worst.helplessSeconds = Math.max(worst.helplessSeconds, now - Math.min(...ableAt));
    worst.cutOffSeconds = Math.max(worst.cutOffSeconds, now - Math.min(...joinedAt));
    worst.shareOfWeb = Math.min(worst.shareOfWeb, world.web.strands.size / atStart);
  }
  return worst;
}

const endless = (seed, players, more) => match(seed, players, { lineUp: [], target: FOR_EVER, ...more });

test.each([1, 2, 3])("the invariants hold under ripples and featherlight, with jumps in flight (seed %d)", (seed) => {
  const game = endless(seed, 16, { arena: pond });
  const { world } = game;
  let shiftsUnderJumps = 0;
  for (const commands of mashing(seed, 16, 900)) {
    const { revision, partsMade } = world.web;
    paintAll(game, () => "featherlight");
    for (const spider of world.spiders) spider.points = 5;
    world.props[0].actsAt = 0;
    step(game, { commands });
    if (world.web.revision === revision) continue;
    expect(findViolations(world)).toEqual([]);
    const isInFlight = world.spiders.some(({ locomotion }) => locomotion.kind === "jumping");
    if (isInFlight && world.web.partsMade === partsMade) shiftsUnderJumps++;
  }
  expect(shiftsUnderJumps).toBeGreaterThan(200);
});

test.each(ARENAS)("with the whole bestiary in the $id, saving and restoring changes no hash", (arena) => {
  const [straight, first] = [1, 2].map(() => {
    const game = match(5, 6, { arena });
    const { world } = game;
    for (const species of game.content.species.values())
      addBug(world, species, positionOf(world.web, randomPlace(world)), true);
    paintAll(game, () => pick(world.random, SILKS));
    return game;
  });
  let restored = first;
  for (const [tick, commands] of mashing(5, 6, 1200).entries()) {
    if (tick % 37 === 0) restored = restoreGame(restored.content, saveWorld(restored.world));
    step(straight, { commands });
    step(restored, { commands });
  }
  expect(hashWorld(restored.world)).toBe(hashWorld(straight.world));
});

test.each(SILKS)(
  "on a web that is all %s, no power leaves a spider unable to move for longer than a snare does",
  (silk) => {
    const seed = SILKS.indexOf(silk);
    const game = endless(seed, 16);
    const { world } = game;
    const worst = worstOf(game, seed, 16, (now) => {
      paintAll(game, () => silk);
      // Sixteen spiders and two spells of 8 s cover the 31 powers.
      for (const [index, spider] of world.spiders.entries())
        spider.power = { id: SILKS[(index + (now < 8 ? 0 : 16)) % SILKS.length], until: FOR_EVER };
    });
    expect(worst.helplessSeconds).toBeLessThanOrEqual(1.5);
  },
);

test.each([1, 2])("a web of rival snares and silks that bar the way holds nobody for over 1.5 s (seed %d)", (seed) => {
  const game = endless(seed, 8, { arena: pond });
  const { world } = game;
  const barriers = ["one-way", "sticky", "lowlife", "snare", "slippery"];
  const worst = worstOf(game, seed, 30, () => {
    paintAll(game, () => pick(world.random, barriers));
    for (const strand of world.web.strands.values())
      strand.claim ??= { team: pick(world.random, world.mode.teams).id, until: FOR_EVER };
    for (const spider of world.spiders) spider.power ??= { id: pick(world.random, barriers), until: world.tick + 600 };
  });
  expect(worst.helplessSeconds).toSatisfy((seconds) => seconds >= 1 && seconds <= 1.5);
});

test.each(["fragile", "time-bomb", "cutter"])("%s everywhere neither wears the web away nor cuts a home off", (id) => {
  const game = endless(7, 16);
  const worst = worstOf(game, 7, 60, () => {
    paintAll(game, () => id);
    for (const spider of game.world.spiders) spider.power = { id, until: FOR_EVER };
  });
  expect(worst.shareOfWeb).toBeGreaterThan(0.4);
  expect(worst.cutOffSeconds).toBeLessThan(35);
});

test.each([1, 2, 3, 4, 5, 6])("a web cut back to its homes grows back and joins them, unaided (seed %d)", (seed) => {
  const game = endless(seed, 2 + 2 * (seed % 4));
  const { world } = game;
  for (const strand of [...world.web.strands.values()]) cut(game, strand);
  expect(homesAreJoined(world)).toBe(false);
  let joinedAt = null;
  while (world.tick < 60 * 75) {
    step(game);
    if (world.tick % 30 === 0 && homesAreJoined(world)) joinedAt ??= world.tick / 60;
  }
  expect(joinedAt ?? Infinity).toBeLessThan(30);
  expect(world.web.strands.size).toBeGreaterThanOrEqual(world.web.strandBudget / 2);
});
