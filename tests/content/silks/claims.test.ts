import { describe, expect, test } from "vitest";
import { DOWN, point, RIGHT, scene } from "../../support/scene.ts";
import { FORMS, HERE, onSilk, withPower } from "../../support/silk-scenes.ts";

function walkAcross(game, spider) {
  game.put(spider, [200, 400]);
  game.walkTo(spider, [1000, 400]);
}

/** Red has claimed the strand, and gone home. */
function withTrap(game) {
  game.claim(HERE, "red");
  game.put(game.red, [200, 200]);
  return game;
}

describe.each(FORMS)("as %s", (form, under) => {
  test("spread also claims the strands at the knot reached, except a rival's fresh claim", () => {
    const game = under("spread");
    game.claim([1000, 300], "blue");
    walkAcross(game, game.red);
    const owners = [HERE, [1400, 400], [1000, 480], [1000, 300], [200, 480]].map((at) => game.claimAt(at)?.[0]);
    expect(owners).toEqual(["red", "red", "red", "blue", undefined]);
  });

  test.each([
    ["draws a flyer in when claimed", true],
    ["draws nothing unclaimed", false],
  ])("a lure %s", (_rule, isClaimed) => {
    const game = scene({ liveBugs: true });
    if (form === "silk") game.paint([1400, 400], "lure");
    else game.empower(game.red, "lure");
    if (isClaimed) game.claim([1400, 400], "red");
    const fly = game.spawn("housefly", [1100, 650], { onWeb: false, facing: point(RIGHT) });
    const highest = Math.min(...game.track(4, () => fly.position.y));
    expect(highest <= 400.01).toBe(isClaimed);
  });

  test("a snare holds even the biggest bugs", () => {
    const game = withTrap(under("snare"));
    const hornets = [400, 500, 600, 700].map((x) => game.spawn("hornet", [x, 400]));
    game.run({ ticks: 1 });
    expect(hornets.map(({ locomotion }) => locomotion.kind)).toEqual(Array(4).fill("stuck"));
  });

  test("a snare holds a rival for 1.5 s, once, and never its owner", () => {
    const game = withTrap(under("snare"));
    game.put(game.blue, [200, 400]);
    game.steer(game.blue, RIGHT);
    expect(game.track(6, () => game.blue.locomotion.kind).filter((kind) => kind === "stuck")).toHaveLength(90);
    walkAcross(game, game.red);
    expect(game.seen("stuck")).toHaveLength(1);
  });

  test("a toll takes 1 from a rival who crosses, for the owner's home, and nothing from the owner", () => {
    const game = withTrap(under("toll", 2));
    walkAcross(game, game.blue);
    game.put(game.blue, [1800, 200]);
    walkAcross(game, game.red);
    expect([game.blue.points, game.red.points, game.team("red").banked]).toEqual([1, 2, 1]);
  });

  test.each([
    ["flies across", "hornet", [600, 395], { onWeb: false, facing: point(DOWN) }],
    ["walks along", "centipede", [200, 400], { facing: point(RIGHT), points: 9 }],
  ])("a toll takes 1 from a bug that %s and does not stick", (_way, species, at, state) => {
    const game = scene({ liveBugs: true });
    if (form === "silk") game.paint(HERE, "toll");
    else game.empower(game.red, "toll", 60);
    game.claim(HERE, "red");
    const bug = game.spawn(species, at, state);
    game.runUntil(() => game.team("red").banked === 1, 15);
    expect(bug.points).toBe(8);
  });

  test.each(["snare", "toll"])("a %s does nothing on a strand that nobody has claimed", (id) => {
    const game = under(id);
    game.put(game.red, [200, 200]);
    walkAcross(game, game.blue);
    expect([game.blue.points, game.seen("stuck")]).toEqual([2, []]);
  });

  test("a courier banks from a strand that its team's claims join to home", () => {
    const game = under("courier", 7);
    game.claim([200, 300], "blue");
    game.run({ seconds: 1 });
    expect(game.team("red").banked).toBe(0);
    game.claim([200, 300], "red");
    game.run({ seconds: 0.25 });
    expect([game.team("red").banked, game.red.points]).toEqual([5, 2]);
  });
});

test.each(["lure", "snare", "toll"])("%s, as a power, is not lent to a rival's claims", (id) => {
  const game = scene({ liveBugs: true, spiders: [{ team: "red" }, { team: "blue" }, { team: "green" }] });
  game.empower(game.red, id);
  game.claim(HERE, "green");
  const fly = game.spawn("housefly", [500, 700], { onWeb: false });
  walkAcross(game, game.blue);
  expect([game.blue.points, game.seen("stuck"), fly.mind.goal]).toEqual([2, [], null]);
});

test("snare silk holds a flyer that is about to paint over it", () => {
  const game = scene({ liveBugs: true });
  game.paint(HERE, "snare");
  game.claim(HERE, "red");
  const hornet = game.spawn("hornet", [600, 395], { onWeb: false, facing: point(DOWN) });
  game.run({ seconds: 1 });
  expect(hornet.locomotion.kind).toBe("stuck");
});

test("glaze silk keeps its claim from fading", () => {
  const game = withTrap(onSilk("glaze"));
  game.run({ seconds: 20 });
  expect(game.claimAt(HERE)).toEqual(["red", 60]);
});

test("glaze, as a power, makes claims last three times as long", () => {
  const game = withPower("glaze");
  game.jump(game.red, DOWN);
  expect(game.claimAt([600, 480])).toEqual(["red", 180]);
});

test("scour silk strips its claim, frees what was stuck, and cannot be claimed", () => {
  const game = onSilk("scour");
  const larva = game.stick(game.spawn("larva", [900, 400]));
  game.run({ ticks: 2 });
  expect([game.claimAt(HERE), larva.locomotion.kind]).toEqual([null, "strand"]);
  walkAcross(game, game.red);
  expect(game.claimAt(HERE)).toBeNull();
});

test("scour, as a power, turns a rival's claim at a step, with the time that it had left", () => {
  const game = withPower("scour");
  game.claim(HERE, "blue", 50);
  game.run({ ticks: 1 });
  expect(game.claimAt(HERE)).toEqual(["red", 50]);
});

test("Lesson: neither scour nor spread claims a strand of a rival's home", () => {
  for (const id of ["scour", "spread"]) {
    const game = withPower(id);
    game.claim([1800, 300], "blue", 8);
    game.put(game.red, [1000, 400]);
    game.walkTo(game.red, [1800, 400]);
    game.walk(game.red, [0, -1], 0.5);
    expect(game.claimAt([1800, 300])[0]).toBe("blue");
  }
});
