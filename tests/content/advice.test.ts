import { describe, expect, test } from "vitest";
import { ScriptedParty } from "../../scripts/support/party.ts";
import { say } from "../../shared/browser/say.ts";
import { createRandom, pick } from "../../shared/math/random.ts";
import { distance, towards, ZERO } from "../../shared/math/vec.ts";
import { hint as blightHint } from "../../shared/modes/blight/advice.ts";
import { blightTuning } from "../../shared/modes/blight/tuning.ts";
import { hint as shopHint } from "../../shared/modes/closing-time/advice.ts";
import { hint as feastHint } from "../../shared/modes/feast/advice.ts";
import { homeOf } from "../../shared/modes/feast/homes.ts";
import { routeFor, wayAhead, wayAlong } from "../../shared/modes/hints.ts";
import { modeOf } from "../../shared/modes/modes.ts";
import { hint as showHint } from "../../shared/modes/showtime/advice.ts";
import { showTuning } from "../../shared/modes/showtime/tuning.ts";
import { WAVES } from "../../shared/modes/showtime/waves.ts";
import { gameOf, isRunning } from "../../shared/party/screens.ts";
import { IDLE_COMMAND } from "../../shared/protocol/command.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { step } from "../../shared/sim/step.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { isForPhones, msg } from "../../shared/words/message.ts";
import { yard } from "../support/blight-scene.ts";
import { match } from "../support/matches.ts";
import { DOWN, LEFT, point, RIGHT, rounded, scene } from "../support/scene.ts";
import { at, shop } from "./closing-time/small-shop.ts";
import { showOf } from "./showtime/show-scene.ts";

test.each(["feast", "blight", "showtime", "closing-time"])(
  "in %s, a phone that speaks of an arrow has one to follow",
  (mode) => {
    const scripted = new ScriptedParty(`seed=3&mode=${mode}`, "normal", "");
    const { runner } = scripted;
    scripted.seat("Ann", "Bo", "Cy");
    runner.party.matchesPlayed[mode] = 1;
    runner.ask({ type: "start" });
    const hints = [];
    for (let look = 0; look < 150 && runner.party.screen.kind === "match"; look++) {
      for (let tick = 0; tick < 30; tick++) {
        scripted.beginTick();
        runner.tick();
      }
      if (!isRunning(runner.party)) continue;
      const game = gameOf(runner.party);
      hints.push(...game.world.spiders.filter(isAlive).map((spider) => modeOf(mode).hint(game, spider)));
    }
    const guided = hints.filter(({ line }) => /your arrow/.test(say(line)));
    expect(guided.length).toBeGreaterThan(hints.length / 4);
    expect(guided.filter(({ goal }) => !goal)).toEqual([]);
    expect(hints.filter(({ line }) => !isForPhones(line.key))).toEqual([]);
  },
);

test("an arrow leads round by the silk when the straight way is off it", () => {
  // The shop's two aisles meet only at their ends.
  const game = shop("shoo", { at: at(3, 6) });
  const wayTo = (goal) => rounded(wayAlong(routeFor(game.game, game.red, { goal: point(goal) }), game.red.position));
  expect([wayTo(at(3, 8)), wayTo(at(12, 6))]).toEqual([LEFT, RIGHT]);
});

test("an arrow knows of a turning only once it is near", () => {
  const aheadFrom = (column) => {
    const game = shop("shoo", { at: at(column, 6) });
    const route = routeFor(game.game, game.red, { goal: point(at(3, 8)) });
    return rounded(wayAhead(route, game.red.position, 130));
  };
  expect([aheadFrom(4), aheadFrom(1)]).toEqual([LEFT, DOWN]);
});

test.each([1, 2, 3, 4, 5, 6])(
  "on web %i, a stick that follows the arrow reaches every knot that it is sent to",
  (seed) => {
    const game = match(seed, 1, { lineUp: [] });
    const { web, spiders } = game.world;
    const [spider] = spiders;
    const random = createRandom(seed);
    for (let trip = 0; trip < 8; trip++) {
      const goal = pick(random, [...web.knots.values()]);
      for (let tick = 0; tick < ticks(20) && distance(spider.position, goal) > 10; tick++) {
        const way = wayAlong(routeFor(game, spider, { goal }), spider.position);
        step(game, { commands: new Map([[spider.player, { ...IDLE_COMMAND, ...way }]]) });
      }
      expect(distance(spider.position, goal)).toBeLessThanOrEqual(10);
    }
  },
);

test("an arrow points straight at what is being chased, but only from close by", () => {
  const game = scene({ spiders: [{ team: "red", at: [600, 400] }] });
  const wayTo = (goal) =>
    wayAlong(routeFor(game.game, game.red, { goal: point(goal), isChase: true }), game.red.position);
  expect(wayTo([680, 460])).toEqual(towards(game.red.position, point([680, 460])));
  expect(rounded(wayTo([1000, 700]))).toEqual(RIGHT);
});

test("a route goes round one-way silk that runs against it", () => {
  const game = scene({ spiders: [{ team: "red", at: [1000, 400] }] });
  const wayWest = () =>
    rounded(wayAlong(routeFor(game.game, game.red, { goal: point([200, 400]) }), game.red.position));
  expect(wayWest()).toEqual(LEFT);
  game.paint([600, 400], "one-way", 45, RIGHT);
  expect(wayWest()).toEqual(DOWN);
});

test("a route goes the other way round when a danger lies on the shorter one", () => {
  const game = shop("shoo", { at: at(3, 6) });
  const passes = (hint, place) => routeFor(game.game, game.red, hint).some((spot) => distance(spot, place) < 60);
  const [goal, danger] = [point(at(17, 8)), point(at(10, 6))];
  expect([passes({ goal }, danger), passes({ goal, dangers: [danger] }, danger)]).toEqual([true, false]);
});

test.each([
  ["a skull", { rival: 2, bug: 8 }, "feast.hint.skulls", { size: 2 }],
  ["a skull and a bigger rival together", { rival: 5, bug: 8 }, "feast.hint.both", { size: 2 }],
  ["a skull, even from the shelter of home", { rival: 2, bug: 8, isHome: true }, "feast.hint.skulls", { size: 2 }],
  ["a bigger rival", { rival: 5, bug: 1 }, "feast.hint.rivals"],
  ["a bigger rival, even from the shelter of home", { rival: 5, bug: 1, isHome: true }, "feast.hint.rivals"],
  ["a smaller rival who can eat anyone", { rival: 1, bug: 1, power: "gobbler" }, "feast.hint.rivals"],
  ["nothing, if there is neither", { rival: 2, bug: 1 }, "feast.hint.safe"],
])("in Feast a phone warns of %s", (_name, { rival, bug, isHome, power }, key, params = undefined) => {
  const game = scene({
    spiders: [
      { team: "red", at: [600, 400], points: 2 },
      { team: "blue", at: [1400, 400], points: rival },
    ],
  });
  if (power) game.blue.power = { id: power, until: 1e9 };
  if (isHome) game.red.position = homeOf(game.world, game.team("red"));
  game.spawn("fruit-fly", [1200, 400], { points: bug });
  game.spawn("fruit-fly", [800, 400], { points: 1 });
  expect(feastHint(game.game, game.red).aside.line).toEqual(msg(key, params));
});

describe("in Feast the arrow points", () => {
  const hungry = () => scene({ spiders: [{ team: "red", at: [600, 400], points: 2 }] });
  const goalIn = (game) => feastHint(game.game, game.red).goal;

  test("to the nearest bug that the spider can eat", () => {
    const game = hungry();
    game.spawn("fruit-fly", [700, 400], { points: 2 });
    const [near] = [900, 1300].map((x) => game.spawn("fruit-fly", [x, 400], { points: 1 }));
    expect(goalIn(game)).toEqual(near.position);
  });

  test.each([1, 2])("past a bug that wears a skull for a rival of %i, unless it is caught", (smaller) => {
    const game = scene({
      spiders: [
        { team: "red", at: [600, 400], points: 4 },
        { team: "blue", at: [1060, 400], points: smaller },
      ],
    });
    game.red.tally.merit = 1;
    const near = game.spawn("fruit-fly", [900, 400], { points: smaller + 1 });
    const far = game.spawn("fruit-fly", [1300, 400], { points: 1 });
    expect(goalIn(game)).toEqual(far.position);
    near.locomotion = { ...near.locomotion, kind: "stuck" };
    expect(goalIn(game)).toEqual(near.position);
  });

  test.each([
    ["is in the way of the nearest", 1100, 1300],
    ["is only a few steps from the nearest", 1350, 1100],
  ])("to farther food, when a predator %s", (_where, predator, nearest) => {
    const game = hungry();
    game.put(game.red, [900, 400]);
    game.spawn("fruit-fly", [predator, 400], { points: 8 });
    const [, far] = [nearest, 400].map((x) => game.spawn("fruit-fly", [x, 400], { points: 1 }));
    expect(goalIn(game)).toEqual(far.position);
  });

  test("nowhere while a jump is being aimed", () => {
    const game = hungry();
    game.spawn("fruit-fly", [900, 400], { points: 1 });
    game.red.command = { ...IDLE_COMMAND, presses: 1 };
    const { line, goal } = feastHint(game.game, game.red);
    expect([line.key, goal]).toEqual(["feast.hint.aim", undefined]);
  });

  test("away from a predator, even during a moment's safety", () => {
    const game = hungry();
    game.red.safeUntil = 1e9;
    game.spawn("fruit-fly", [700, 400], { points: 8 });
    expect(goalIn(game).x).toBeLessThan(game.red.position.x);
  });

  test("past food that is near but a long walk away", () => {
    const game = hungry();
    const [, walkable] = [
      [600, 550],
      [1100, 400],
    ].map((place) => game.spawn("fruit-fly", place, { points: 1 }));
    expect(goalIn(game)).toEqual(walkable.position);
  });

  test("past food that a rival is about to take", () => {
    const game = scene({
      spiders: [
        { team: "red", at: [600, 400], points: 2 },
        { team: "blue", at: [980, 400], points: 2 },
      ],
    });
    const [, free] = [900, 200].map((x) => game.spawn("fruit-fly", [x, 400], { points: 1 }));
    expect(goalIn(game)).toEqual(free.position);
  });

  test("away from a predator that is close", () => {
    const game = hungry();
    game.spawn("fruit-fly", [700, 400], { points: 8 });
    expect(goalIn(game).x).toBeLessThan(500);
  });

  test("up a side strand, when straight away from one predator is towards another", () => {
    const game = hungry();
    const junction = [...game.world.web.knots.values()].find(({ x, y }) => y === 400 && x === 1000);
    game.put(game.red, [junction.x, junction.y]);
    game.spawn("fruit-fly", [1100, 400], { points: 8 });
    game.spawn("fruit-fly", [750, 400], { points: 8 });
    const route = routeFor(game.game, game.red, feastHint(game.game, game.red));
    expect(Math.abs(wayAlong(route, game.red.position).y)).toBeCloseTo(1);
  });

  test("away from a predator that is on the very same spot", () => {
    const game = hungry();
    game.spawn("fruit-fly", [600, 400], { points: 8 });
    expect(distance(goalIn(game), game.red.position)).toBeGreaterThan(300);
  });

  test("to a cake, which the phone then names", () => {
    const game = hungry();
    const cake = { kind: "prize", at: point([900, 400]), points: 7 };
    game.world.mode.loot.push(cake);
    const { line, goal } = feastHint(game.game, game.red);
    expect([say(line), goal]).toEqual([expect.stringContaining("cake is worth 7"), cake.at]);
  });

  test("to nothing that a cloud hides", () => {
    const game = hungry();
    const [near, far] = [900, 1300].map((x) => game.spawn("fruit-fly", [x, 400], { points: 1 }));
    game.world.props.push({ kind: "dust", position: near.position, radius: 100, hides: true });
    expect(goalIn(game)).toEqual(far.position);
  });

  test("to more food with a small catch, unless home is a step away", () => {
    const game = hungry();
    const home = homeOf(game.world, game.team("red"));
    const fly = game.spawn("fruit-fly", [900, 400], { points: 1 });
    Object.assign(game.red, { points: 3, tally: { ...game.red.tally, merit: 1 } });
    expect(goalIn(game)).toEqual(fly.position);
    game.red.position = { x: home.x + 100, y: home.y };
    expect(goalIn(game)).toEqual(home);
  });

  test("home, with a catch", () => {
    const game = hungry();
    game.spawn("fruit-fly", [700, 400], { points: 1 });
    game.red.points = 6;
    expect(goalIn(game)).toEqual(homeOf(game.world, game.team("red")));
  });
});

test("in Closing Time it points to a bolt, and then to a shopper who is going to pay before a nearer one", () => {
  const game = shop("dash");
  const bolt = { kind: "charge", x: 900, y: 700 };
  game.state.pickups.push(bolt);
  game.customer("regular", 3);
  const payer = Object.assign(game.customer("regular", 5), { targetShelf: null });
  expect(shopHint(game, game.red).goal).toEqual(bolt);
  game.state.assistants[game.red.player].charges = 1;
  expect(shopHint(game, game.red).goal).toEqual(payer.position);
});

test("in Closing Time it passes over a bolt that a teammate is about to take", () => {
  const game = shop("dash", { friends: [{ at: at(5, 6) }] });
  const [near, far] = [at(4, 6), at(9, 8)].map((place) => ({ kind: "charge", ...point(place) }));
  game.state.pickups.push(near, far);
  expect(shopHint(game, game.blue).goal).toBe(near);
  expect(shopHint(game, game.red).goal).toBe(far);
});

test("in Blight it leads out from under every bomb of a salvo", () => {
  const game = yard({ at: [1000, 400] });
  const { x, y } = game.red.position;
  const salvo = [40, -200, -400, -600].map((aside) => ({ x: x + aside, y }));
  game.state.shells.push(...salvo.map((to) => ({ to })));
  const { line, goal } = blightHint(game, game.red);
  expect(line.key).toBe("blight.hint.shell");
  expect(Math.min(...salvo.map((to) => distance(to, goal)))).toBeGreaterThan(2 * blightTuning.shell.blastRadius);
});

describe("in Showtime it points", () => {
  test.each([
    [5, 400, true],
    [5, 300, false],
    [2, 600, true],
    [2, 400, false],
  ])("a rider at the star until it is next to the light: %i lives, %i u off, %s", (lives, range, isLed) => {
    const game = showOf();
    const { star } = game;
    star.lives = lives;
    game.mount(WAVES[0].id);
    game.hang(game.red, [star.position.x + range, star.position.y]);
    expect(showHint(game, game.red).goal).toEqual(isLed ? star.position : undefined);
  });

  test("to an egg however full the stage is, so that nobody is told to wait", () => {
    const game = showOf();
    game.run({ seconds: 1 });
    for (let bug = 0; bug < 30; bug++) game.send("swoop");
    expect(game.state.sacs).toContain(showHint(game, game.red).goal);
  });

  test.each([false, true])("to a flower at the last heart, and then back to the star; riding: %s", (isRiding) => {
    const game = showOf();
    if (isRiding) game.mount(WAVES[0].id);
    game.star.lives = 1;
    expect(showTuning.pollen.flowers).toContain(showHint(game, game.red).goal);
    game.director().hasPollen = true;
    expect(showHint(game, game.red).goal).toEqual(game.star.position);
  });
});

/** Four guests follow their arrows, and fire when their phones say to. They look five times a second. */
function obeyedShow(seed) {
  const scripted = new ScriptedParty(`seed=${seed}&mode=showtime`, null, "");
  const { runner } = scripted;
  const { party } = runner;
  scripted.seat("Ann", "Bo", "Cy", "Di");
  party.matchesPlayed.showtime = 1;
  runner.ask({ type: "start" });
  for (let tick = 0; party.screen.kind === "match"; tick++) {
    scripted.beginTick();
    for (const spider of tick % 12 === 0 && isRunning(party) ? party.world.spiders : []) {
      const { line, goal } = showHint(gameOf(party), spider);
      const { releases } = spider.command;
      const [fires, isHeld] = [/\.(fire|boss)$/.test(line.key), spider.command.presses > releases];
      const button = fires ? { presses: releases + 1 } : { releases: releases + Number(isHeld) };
      const command = { ...spider.command, ...(goal ? towards(spider.position, goal) : ZERO), ...button };
      runner.dispatch({ type: "command", player: spider.player, command });
    }
    runner.tick();
  }
  return party.world.outcome;
}

test("guests who only do as they are told win Showtime", () => {
  const wins = [1, 2, 3, 4].filter((seed) => obeyedShow(seed).winners.length > 0);
  expect(wins.length).toBeGreaterThanOrEqual(3);
});
