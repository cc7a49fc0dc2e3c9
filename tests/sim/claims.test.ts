import { describe, expect, test } from "vitest";
import { species } from "../../shared/content/species.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { cut } from "../../shared/sim/web/edit.ts";
import { DOWN, LEFT, point, RIGHT, rounded, scene } from "../support/scene.ts";

const STRAND = [600, 400];
const rivals = (at, more = {}) => scene({ spiders: [{ team: "red", at }, { team: "blue" }], ...more });

function walkAcross(game) {
  game.put(game.red, [200, 400]);
  game.walkTo(game.red, [1000, 400]);
}

/** A bug that goes right for ever. */
const runner = (id, airborne, base = species.flea) => ({
  ...base,
  id,
  speed: 300,
  gait: { steer: () => ({ direction: point(RIGHT), pace: 1, airborne }) },
});

describe("claims", () => {
  test("a spun strand is its team's for 60 s", () => {
    const game = rivals(STRAND);
    game.jump(game.red, DOWN);
    expect(game.runUntil(() => !game.claimAt([600, 480]), 70)).toBe(60);
  });

  test("walking a strand from end to end claims it for 20 s", () => {
    const game = rivals();
    walkAcross(game);
    expect(game.claimAt(STRAND)).toEqual(["red", 20]);
  });

  test("staying on a strand for 5 s claims it", () => {
    const game = rivals(STRAND);
    expect(game.runUntil(() => game.claimAt(STRAND))).toBe(5);
  });

  test("Lesson: stepping on and off does not claim", () => {
    const game = rivals([200, 400]);
    game.walk(game.red, RIGHT, 2);
    game.walkTo(game.red, [200, 400]);
    expect(game.claimAt(STRAND)).toBeNull();
  });

  test("walking never shortens a claim", () => {
    const game = rivals();
    game.claim(STRAND, "red", 60);
    walkAcross(game);
    expect(game.claimAt(STRAND)).toEqual(["red", 55]);
  });

  test.each([
    [16, ["blue", 11]],
    [14, ["red", 20]],
  ])("a rival's claim is taken over only with under 10 s left (%d s, less a 5 s walk)", (seconds, claim) => {
    const game = rivals();
    game.claim(STRAND, "blue", seconds);
    walkAcross(game);
    expect(game.claimAt(STRAND)).toEqual(claim);
  });

  test("Lesson: rivals may walk a claimed strand", () => {
    const game = rivals([200, 400]);
    game.claim(STRAND, "blue");
    game.walk(game.red, RIGHT, 2);
    expect(rounded(game.red.position)).toEqual([536, 400]);
  });
});

describe("Lesson: a strand that touches a home", () => {
  const BLUES_DOOR = [1800, 300];

  test("cannot be claimed by a rival, by walking or by spinning", () => {
    const game = rivals([1800, 400]);
    game.put(game.blue, [200, 850]);
    game.walkTo(game.red, [1800, 200]);
    expect(game.claimAt(BLUES_DOOR)).toBeNull();
    game.jump(game.red, [-1, 1]);
    expect(game.claimAt([1700, 300])).toBeNull();
  });

  test("can be claimed by its own team", () => {
    const game = rivals();
    game.walkTo(game.blue, [1800, 400]);
    expect(game.claimAt(BLUES_DOOR)).toEqual(["blue", 20]);
  });

  test("cannot be painted", () => {
    const game = rivals(undefined, { liveBugs: true, species: [runner("flyer", true)] });
    game.spawn("flyer", [1700, 380], { onWeb: false });
    game.spawn("flyer", [1700, 600], { onWeb: false });
    game.run({ seconds: 0.5 });
    expect([game.strandAt(BLUES_DOOR).silk, game.strandAt([1800, 600]).silk?.id]).toEqual([null, "speedy"]);
  });

  test("cannot be destroyed", () => {
    const game = rivals();
    expect(cut(game.game, game.strandAt(BLUES_DOOR))).toBe(false);
    expect(game.strandAt(BLUES_DOOR)).toBeDefined();
  });
});

describe("traps", () => {
  test("Lesson: a small spider can trap a bug that is bigger than itself, and eat it", () => {
    const game = scene({ spiders: [{ team: "red", at: STRAND, points: 0 }] });
    game.jump(game.red, DOWN);
    const caterpillar = game.spawn("caterpillar", [600, 440]);
    game.runUntil(() => caterpillar.locomotion.kind === "stuck");
    game.walkTo(game.red, STRAND);
    expect([isAlive(caterpillar), game.red.points]).toEqual([false, 3]);
  });

  test.each([
    [1, 0.786],
    [5, 0.416],
    [9, 0.046],
  ])("a bug of %d points sticks with chance %d", (points, chance) => {
    const game = scene();
    game.claim(STRAND, "red");
    for (let round = 0; round < 1500; round++) {
      game.world.bugs = [];
      game.spawn("flea", STRAND, { points });
      game.run({ ticks: 1 });
    }
    expect(game.seen("stuck").length / 1500).toBeCloseTo(chance, 1.2);
  });

  test("a bug that stays is rolled again every 3 s", () => {
    const game = scene();
    game.claim(STRAND, "red");
    const bugs = Array.from({ length: 30 }, () => game.spawn("beetle", STRAND));
    const stuck = () => bugs.filter((bug) => bug.locomotion.kind === "stuck").length;
    game.run({ ticks: 1 });
    const atFirst = stuck();
    game.run({ ticks: 179 });
    expect(stuck()).toBe(atFirst);
    game.run({ ticks: 1 });
    expect(stuck()).toBeGreaterThan(atFirst);
  });

  test("a flyer sticks where it crosses a claimed strand, and not an unclaimed one", () => {
    const game = scene({ liveBugs: true, species: [runner("flyer", true, species.larva)] });
    game.claim([1800, 600], "red");
    for (let count = 0; count < 10; count++) game.spawn("flyer", [900, 600], { onWeb: false });
    game.run({ seconds: 3.5 });
    const places = game.world.bugs
      .filter((bug) => bug.locomotion.kind === "stuck")
      .map((bug) => rounded(bug.position).join());
    expect(new Set(places)).toEqual(new Set(["1800,600"]));
  });

  test("a bug stays stuck when the claim changes hands, and goes free when it fades", () => {
    const game = rivals([200, 400]);
    const bug = game.stick(game.spawn("flea", STRAND), "blue");
    game.claim(STRAND, "blue", 8);
    game.put(game.red, [300, 400]);
    game.run({ seconds: 5 });
    game.put(game.red, [200, 200]);
    expect(game.claimAt(STRAND)).toEqual(["red", 20]);
    expect(game.runUntil(() => bug.locomotion.kind !== "stuck")).toBeCloseTo(20, 1);
  });

  test.each([
    ["blue", 1],
    ["red", 0],
  ])("when red takes a bug from %s's trap, that team banks %d", (trapper, banked) => {
    const game = rivals([700, 400]);
    game.stick(game.spawn("flea", STRAND), trapper);
    game.walk(game.red, LEFT, 0.6);
    expect([game.red.points, game.team(trapper).banked]).toEqual([4, banked]);
  });
});

test("a crowd's claims are shorter", () => {
  const game = scene({
    spiders: Array.from({ length: 16 }, (_, index) => ({ team: "red", at: index === 0 ? STRAND : undefined })),
  });
  game.jump(game.red, DOWN);
  expect(game.claimAt([600, 480])).toEqual(["red", 30]);
});
