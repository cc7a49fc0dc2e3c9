import { expect, test } from "vitest";
import { catalogue } from "../../../shared/content/catalogue.ts";
import { distance } from "../../../shared/math/vec.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { SEEDS, wild } from "../../support/bug-scenes.ts";
import { point, scene } from "../../support/scene.ts";

/** Points, silk, and whether it eats a smaller spider. */
const BESTIARY = [
  ["larva", 1, undefined, false],
  ["spiderling", 1, "featherlight", true],
  ["flea", 2, "speedy", true],
  ["silverfish", 3, "slippery", true],
  ["grasshopper", 4, "trampoline", true],
  ["locust", 0, "doubler", false],
  ["cricket", 5, "noisemaker", true],
  ["cockroach", 4, "lowlife", true],
  ["beetle", 6, "shield", true],
  ["wingless-fruit-fly", 1, "eraser", true],
  ["fruit-fly", 1, "eraser", true],
  ["aphid", 2, "fragile", false],
  ["mealybug", 2, "sticky", false],
  ["ant", 5, "strong", true],
  ["mealworm", 7, "time-bomb", true],
  ["caterpillar", 3, "gobbler", true],
  ["earwig", 2, "cutter", true],
  ["housefly", 1, "flight", true],
  ["wasp", 0, "worthless", false],
  ["gnat", 2, "slow", true],
  ["butterfly", 5, "attractor", true],
  ["bee", 5, "nectar", true],
  ["moth", 2, "one-way", true],
  ["hornet", 9, "poison", true],
  ["mosquito", 3, "drain", true],
  ["ladybird", 3, "glaze", false],
  ["dragonfly", 6, "spread", true],
  ["centipede", 7, "scour", true],
  ["firefly", 2, "lure", true],
  ["silkworm", 1, "snare", false],
  ["snail", 4, "toll", false],
  ["leafcutter", 3, "courier", true],
  ["mantis", 8, "reversal", true],
];

test.each(BESTIARY)("a %s is worth %d, and gives the power %s", (species, points, silk, bites) => {
  const meet = (prepare) => {
    const game = scene({ spiders: [{ team: "red", at: [600, 400], points: 0 }] });
    prepare(game, game.spawn(species, [600, 400]));
    game.run({ ticks: 1 });
    return game.red;
  };
  const fed = meet((game, bug) => game.stick(bug));
  expect([fed.points, fed.power?.id]).toEqual([points, silk]);
  expect(isAlive(meet(() => {}))).toBe(!bites);
});

test.each(BESTIARY.slice(1))("a %s leaves a trail", (species, _points, silk) => {
  const game = wild();
  game.spawn(species, [940, 400], { facing: point([1, 0]) });
  const painted = () => [...game.world.web.strands.values()].find((strand) => strand.silk);
  game.runUntil(painted, 45);
  expect(painted().silk.id).toBe(silk);
});

/** How much farther from red a bug has got in a second, at the least and at the most. */
function retreats(species, points) {
  const changes = SEEDS.flatMap((seed) =>
    [1, -1].map((way) => {
      const game = wild({ at: [1300, 400], points, seed });
      const onWeb = catalogue.species.get(species).gait.arrives !== "flying";
      const bug = game.spawn(species, [1410, 400], { onWeb, facing: point(onWeb ? [way, 0] : [0, way]) });
      game.runUntil(() => game.world.tick === 60 || !isAlive(game.red));
      return distance(bug.position, game.red.position) - 110;
    }),
  );
  return [Math.min(...changes), Math.max(...changes)];
}

test.each(["spiderling", "flea", "wingless-fruit-fly", "fruit-fly", "housefly", "aphid", "ladybird", "leafcutter"])(
  "a %s flees from a bigger spider",
  (species) => expect(retreats(species, 5)[0]).toBeGreaterThan(10),
);

test.each(["cockroach", "beetle", "ant", "mealworm", "earwig", "gnat", "hornet", "mosquito"])(
  "a %s chases a smaller spider",
  (species) => expect(retreats(species, 1)[1]).toBeLessThan(-5),
);

test.each(["silverfish", "cricket", "caterpillar", "snail"])("a %s goes its own way, whoever is near", (species) => {
  for (const points of [1, 9]) expect(retreats(species, points)).toSatisfy(([least, most]) => least < 0 && most > 0);
});

test.each([
  ["caterpillar", [1040, 850], true],
  ["fruit-fly", [1150, 700], false],
])("a calm %s shies from claimed strands", (species, at, onWeb) => {
  for (const seed of SEEDS) {
    const game = wild({ seed });
    game.claim([1000, 700], "red");
    const bug = game.spawn(species, at, { onWeb, facing: point([-1, 0]) });
    game.run({ seconds: 2.5 });
    expect(bug.lastTrapRoll).toBeNull();
  }
});

test.each(["beetle", "mantis"])("a %s is not held spellbound by prey that hangs out of its reach", (species) => {
  const game = wild();
  const hunter = game.spawn(species, [1400, 400]);
  game.spawn("larva", [1460, 490], { onWeb: false });
  const activities = game.track(3, () => hunter.mind.activity);
  expect(activities.filter((activity) => activity === "sprinting" || activity === "winding-up")).toEqual([]);
});

test("a bug moves on in the end, unless it is stuck", () => {
  const game = wild();
  const free = game.spawn("larva", [1400, 850], { leavesAt: 60 });
  const trapped = game.stick(game.spawn("larva", [600, 400], { leavesAt: 60 }));
  game.run({ seconds: 2 });
  expect([free, trapped].map(isAlive)).toEqual([false, true]);
});
