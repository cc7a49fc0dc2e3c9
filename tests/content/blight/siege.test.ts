import { describe, expect, test } from "vitest";
import { isInSight } from "../../../shared/modes/blight/fog.ts";
import { livingMould, setMould } from "../../../shared/modes/blight/mould.ts";
import { mouldCellAt } from "../../../shared/modes/blight/mould-cells.ts";
import { harmNest } from "../../../shared/modes/blight/nest.ts";
import { builderOf } from "../../../shared/modes/blight/state.ts";
import { targetsOf } from "../../../shared/modes/blight/towers.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { YARD, yard } from "../../support/blight-scene.ts";

describe("pests", () => {
  test("mites come in swarms, keep to their route, and harm the nest", () => {
    const game = yard({ wakes: 1, vigour: 2 });
    game.runUntil(() => game.state.pests.length > 0);
    expect(game.state.pests.length).toBeGreaterThan(4);
    game.run({ seconds: 10 });
    expect(game.state.pests.every(({ y }) => Math.abs(y - 440) <= blightTuning.crawling.spread)).toBe(true);
    game.runUntil(() => game.state.nestHealth < 1);
  });

  test("a level opens with a swarm that is seconds from the nest", () => {
    const game = yard({ wakes: 0 });
    expect(game.runUntil(() => game.state.nestHealth < 1)).toBeLessThan(blightTuning.swarm.opening.seconds + 1);
  });

  test("once no source is left awake, the next wakes early", () => {
    const game = yard({ sources: [0, 200, 100].map((wakes) => ({ ...YARD.sources[0], wakes })) });
    game.run({ seconds: 1 });
    game.state.sources[0].health = 0;
    game.run({ seconds: blightTuning.source.lullSeconds + 1 });
    expect(game.state.sources.map(({ swarmsSent }) => swarmsSent)).toEqual([1, 0, 1]);
  });

  test("each swarm drains its source, so that holding out also ends a siege", () => {
    const game = yard({ wakes: 1 });
    game.runUntil(() => {
      game.state.pests = [];
      return game.state.sources[0].health === 0;
    }, 130);
    expect([game.happened("swarm").length, game.happened("sourceDied").length]).toEqual([8, 1]);
  });

  test("a spitter shoots a mite, which leaves a stain on its route", () => {
    const game = yard();
    game.spitter();
    game.pest("mite", 1900);
    game.runUntil(() => game.state.pests.length === 0);
    expect([game.happened("splat").length, game.state.stains.map(({ y }) => y)]).toEqual([1, [440]]);
  });

  test("a wall holds crawlers until they chew through", () => {
    const game = yard();
    const wall = game.wall();
    const mites = Array.from({ length: 20 }, () => game.pest("mite", 1150));
    const seconds = game.runUntil(() => !game.state.structures.includes(wall));
    expect([seconds > 4, mites.every(({ x }) => x > 1045)]).toEqual([true, true]);
    game.runUntil(() => mites.every(({ x }) => x < 900));
  });

  test("a midge flies over walls and past spitters, and a sky spitter shoots it", () => {
    const game = yard();
    game.wall();
    const tower = game.spitter();
    const midge = game.pest("midge", 1900);
    expect(game.runUntil(() => midge.x < 800)).toBeCloseTo(1100 / blightTuning.pests.midge.speed, 1);
    game.state.pests = [];
    game.state.structures = game.state.structures.map((other) => (other === tower ? { ...tower, kind: "sky" } : other));
    game.pest("midge", 1900);
    game.runUntil(() => game.happened("splat").length === 1, 6);
  });

  test("a slug dodges a shot, but too lazily to dodge them all", () => {
    const game = yard();
    game.spitter();
    const slug = game.pest("slug", 1780);
    game.runUntil(() => game.happened("spat").length === 1);
    game.run({ seconds: 1 });
    expect([game.happened("dodged").length, slug.health]).toEqual([1, blightTuning.pests.slug.health]);
    game.runUntil(() => slug.health < blightTuning.pests.slug.health, 2);
  });

  test("a mortar shells from beyond a spitter's range, wears its sides, and kills whoever stays", () => {
    const game = yard();
    const tower = game.spitter();
    game.put(game.red, [1440, 460]);
    const mortar = game.pest("mortar", 1910);
    game.runUntil(() => game.happened("shelled").length === 1);
    expect([mortar.health, mortar.stride, isAlive(game.red)]).toEqual([blightTuning.pests.mortar.health, 0, false]);
    expect(tower.strands.map((id) => game.world.web.strands.get(id).wear)).toEqual([0.55, 0.55, 0.55]);
  });

  test("a sky spitter shoots shells down", () => {
    const game = yard();
    builderOf(game.world, game.red).hasAmber = true;
    game.spitter();
    game.pest("mortar", 1910);
    game.run({ seconds: 12 });
    expect([game.happened("intercepted").length, game.happened("shelled")]).toEqual([2, []]);
  });

  test("a tower with nothing near is not even asked", () => {
    const game = yard();
    const tower = game.spitter();
    game.pest("mite", 700);
    game.run({ ticks: 1 });
    expect([...targetsOf(game.state).refresh()]).toEqual([]);
    game.pest("mite", 1700);
    game.run({ ticks: 1 });
    expect([...targetsOf(game.state).refresh()]).toEqual([tower]);
  });
});

describe("mould", () => {
  test("it grows only along its links, from its source", () => {
    const game = yard({ wakes: 0 });
    let before = new Set([mouldCellAt(game.state.sources[0])]);
    game.track(12, () => {
      const now = livingMould(game.state);
      for (const cell of now) expect(before.has(cell) || cell.links.some((other) => before.has(other))).toBe(true);
      before = new Set([...before, ...now]);
    });
    expect(before.size).toBeGreaterThan(60);
  });

  test("it eats the strands that it reaches, and poisons a spider that stays", () => {
    const game = yard({ wakes: 2 });
    game.spin([2000, 400], [2100, 500]);
    game.put(game.red, [1950, 400]);
    game.runUntil(() => !game.strandAt([2050, 450]), 10);
    expect(game.red.tally.deaths).toBe(1);
  });

  test("spitters cut through it to the source, and destroying the last one brings out the queen", () => {
    const game = yard({ wakes: 5, vigour: 0.3 });
    game.claimTrellis();
    game.spin([1980, 700], [2100, 820]);
    game.spin([1980, 700], [2100, 580]);
    game.runUntil(() => game.happened("queenRose").length === 1, 40);
    expect([game.happened("sourceDied")[0].player, game.world.outcome]).toEqual([game.red.player, null]);
  });

  test("cut off from any source, it withers", () => {
    const game = yard();
    setMould(game.state, mouldCellAt({ x: 700, y: 850 }), true);
    game.runUntil(() => livingMould(game.state).length === 0);
  });
});

describe("care for a player who watches only their own spider", () => {
  test("the nest strikes back at each quarter lost, clearing only its surroundings, and then falls", () => {
    const game = yard();
    const strikes = [0.2, 0.05, 0.2, 0.05, 0.25].map((harm) => {
      game.state.pests = [];
      const [near, far] = [game.pest("slug", 700), game.pest("slug", 1500)];
      harmNest(game.game, harm);
      game.run({ ticks: 1 });
      expect(game.state.pests).toContain(far);
      return !game.state.pests.includes(near);
    });
    expect(strikes).toEqual([false, true, false, true, true]);
    harmNest(game.game, 0.26);
    game.run({ ticks: 1 });
    expect([game.result().ending, game.world.outcome.winners]).toEqual(["nest", []]);
  });

  test("fog hides what is far from the team's silk", () => {
    const game = yard({ at: [300, 1000] });
    const seen = () => [600, 1500, 2100].map((x) => isInSight(game.world, { x, y: 500 }));
    expect(seen()).toEqual([true, false, false]);
    game.claim([1500, 500], "red");
    expect(seen()).toEqual([true, true, false]);
  });
});
