import { describe, expect, test } from "vitest";
import { desert } from "../../shared/content/arenas/desert.ts";
import { forest } from "../../shared/content/arenas/forest.ts";
import { orchard } from "../../shared/content/arenas/orchard.ts";
import { pond } from "../../shared/content/arenas/pond.ts";
import { depthInside } from "../../shared/math/rect.ts";
import { advance, distance, dot, subtract, towards } from "../../shared/math/vec.ts";
import { FIRST_LINE_UP } from "../../shared/modes/feast/line-up.ts";
import { isAlive, isHidden } from "../../shared/sim/creatures/body.ts";
import { addBug } from "../../shared/sim/creatures/bugs.ts";
import { step } from "../../shared/sim/step.ts";
import { cut } from "../../shared/sim/web/edit.ts";
import { strandsAt } from "../../shared/sim/web/graph.ts";
import { knotsWithin } from "../../shared/sim/web/nearby.ts";
import { match } from "../support/matches.ts";
import { RIGHT, scene } from "../support/scene.ts";

const play = (game, seconds, watch = () => {}) => {
  for (let tick = 0; tick < seconds * 60; tick++) watch(step(game));
};
const propsOf = ({ world }, kind) => world.props.filter((prop) => prop.kind === kind);
const knotsOf = ({ world }) => [...world.web.knots.values()].map((knot) => ({ ...knot }));

test("on the windowsill nothing moves or arrives of itself", () => {
  const game = match(1, 4, { lineUp: [] });
  const before = knotsOf(game);
  play(game, 15);
  expect([knotsOf(game), game.world.bugs, game.world.props]).toEqual([before, [], []]);
});

describe("the pond", () => {
  test("a ripple pushes lily pads outwards, and leaves the homes where they are", () => {
    const game = match(1, 4, { arena: pond, lineUp: [] });
    const [ripple] = game.world.props;
    const before = knotsOf(game);
    while (ripple.radius < 400) step(game);
    const moved = before.flatMap((was) => {
      const by = subtract(game.world.web.knots.get(was.id) ?? was, was);
      return by.x || by.y ? { was, outwards: dot(by, towards(ripple.position, was)) } : [];
    });
    expect(moved.filter(({ outwards }) => outwards > 5).length).toBeGreaterThan(4);
    expect(moved.filter(({ was }) => was.isAnchor || distance(was, ripple.position) > 405)).toEqual([]);
  });

  test("everything is a little slippery", () => {
    const game = scene({ arena: { effect: pond.effect }, spiders: [{ team: "red", at: [600, 400] }] });
    game.walk(game.red, RIGHT, 1);
    const { x } = game.red.position;
    game.run({ seconds: 1 });
    expect(game.red.position.x - x).toSatisfy((skid) => skid > 2 && skid < 10);
  });
});

test.each([
  [desert, "cactus", 4],
  [forest, "tree", 5],
])("in the $id, what stands anchors the web", (arena, kind, count) => {
  const game = match(1, 4, { arena });
  const { web, mode } = game.world;
  const anchors = propsOf(game, kind).map(({ position }) => knotsWithin(web, position, 1)[0]);
  expect(new Set([...anchors.map(({ id }) => id), ...mode.teams.map(({ home }) => home)]).size).toBe(count + 4);
  expect(anchors.flatMap((knot) => strandsAt(web, knot)).filter((strand) => cut(game, strand))).toEqual([]);
});

describe("the desert", () => {
  test("Lesson: there are only two clouds, and each gusts every 7 to 10 s, inside the frame", () => {
    const game = match(1, 4, { arena: desert, lineUp: [] });
    const clouds = propsOf(game, "dust").map((cloud) => ({ cloud, at: cloud.position, moving: false, gusts: [] }));
    play(game, 120, () => {
      for (const watched of clouds) {
        const moving = watched.cloud.position !== watched.at;
        if (moving && !watched.moving) watched.gusts.push(game.world.tick / 60);
        Object.assign(watched, { moving, at: watched.cloud.position });
      }
    });
    expect(clouds).toHaveLength(2);
    for (const { gusts, at } of clouds) {
      expect(gusts.length).toBeGreaterThanOrEqual(12);
      expect(gusts.slice(1).filter((time, index) => Math.abs(time - gusts[index] - 8.5) > 1.51)).toEqual([]);
      expect(depthInside(game.world.web.frame, at)).toBeGreaterThan(0);
    }
  });

  test("a cloud hides what is under it, and its gust is a nudge", () => {
    const game = match(1, 4, { arena: desert, lineUp: [] });
    const [cloud] = propsOf(game, "dust");
    const { position, direction } = cloud;
    const hang = (at) => addBug(game.world, game.content.species.get("larva"), at, false);
    const [under, clear] = [hang(position), hang({ x: position.x - 250, y: position.y })];
    expect([under, clear].map((bug) => isHidden(game.world, bug))).toEqual([true, false]);
    play(game, cloud.actsAt / 60 + 0.5);
    expect(distance(under.position, advance(position, direction, 60))).toBeLessThan(1);
  });
});

test("in the forest, each species that moves comes from its own trees", () => {
  const game = match(1, 8, { arena: forest, lineUp: FIRST_LINE_UP });
  const arrivals = new Set();
  play(game, 90, () => {
    for (const arrival of game.world.arrivals) if (arrival.species !== "larva") arrivals.add(arrival);
  });
  const nestOf = ({ position }) => propsOf(game, "tree").find((tree) => distance(tree.position, position) < 1)?.nestOf;
  expect([...arrivals].map(nestOf)).toEqual([...arrivals].map(({ species }) => species));
  expect(new Set([...arrivals].map(nestOf))).toEqual(new Set(FIRST_LINE_UP.slice(1)));
});

describe("the orchard", () => {
  const withFruit = (points = 2) =>
    scene({ arena: { species: orchard.species }, spiders: [{ team: "red", at: [1400, 400], points }] });

  test("Lesson: fruit drops on and beside the web, and most of it is worth having", () => {
    const game = match(1, 16, { arena: orchard, lineUp: [] });
    const fresh = [];
    play(game, 100, () => {
      const { bugs, tick } = game.world;
      for (const bug of bugs) if (bug.arrivedAt === tick && bug.species === "fruit") fresh.push({ ...bug });
    });
    expect(new Set(fresh.map(({ points }) => points))).toEqual(new Set([0, 1, 2]));
    expect(fresh.filter(({ points }) => points > 0).length).toBeGreaterThan(0.7 * fresh.length);
    expect(new Set(fresh.map(({ locomotion }) => locomotion.kind))).toEqual(new Set(["strand", "flying"]));
  });

  test.each([undefined, "nectar", "drain"])("fruit rots by 1 every 10 s and then drops away (on %s silk)", (silk) => {
    const game = withFruit();
    const fruit = game.spawn("fruit", [600, 400]);
    if (silk) game.paint([600, 400], silk, 60);
    const points = game.track(49, () => fruit.points);
    expect([9, 19, 29, 39, 48].map((second) => points[second * 60])).toEqual([2, 1, 0, -1, -2]);
    game.run({ seconds: 1 });
    expect(isAlive(fruit)).toBe(false);
  });

  test("rotten fruit costs the spider that eats it", () => {
    const game = withFruit(5);
    game.spawn("fruit", [1400, 400], { points: -2 });
    game.run({ ticks: 1 });
    expect(game.red.points).toBe(3);
  });

  test("bugs leave fruit alone, and traps do not hold it", () => {
    const game = withFruit();
    const fruit = game.spawn("fruit", [600, 400]);
    game.claim([600, 400], "red");
    game.paint([600, 400], "snare");
    game.spawn("hornet", [600, 410], { onWeb: false });
    game.run({ seconds: 1 });
    expect(fruit.locomotion.kind).toBe("strand");
  });

  test("Lesson: a starving spider with only rotten fruit near still gets its larva", () => {
    const game = withFruit(0);
    game.spawn("fruit", [1600, 400], { points: -1 });
    game.run({ ticks: 1 });
    expect(game.world.arrivals).toMatchObject([{ species: "larva" }]);
  });
});
