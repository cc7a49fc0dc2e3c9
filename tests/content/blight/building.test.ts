import { describe, expect, test } from "vitest";
import { gapToOutline } from "../../../shared/math/polygon.ts";
import { between, chance, createRandom, randomDirection } from "../../../shared/math/random.ts";
import { distance, mix } from "../../../shared/math/vec.ts";
import { LEVEL_LESSONS } from "../../../shared/modes/blight/level-file.ts";
import { LEVELS } from "../../../shared/modes/blight/levels.ts";
import { blight } from "../../../shared/modes/blight/mode.ts";
import { forecast, patternsOf } from "../../../shared/modes/blight/patterns.ts";
import { builderOf } from "../../../shared/modes/blight/state.ts";
import { blightTuning } from "../../../shared/modes/blight/tuning.ts";
import { isAlive } from "../../../shared/sim/creatures/body.ts";
import { kill } from "../../../shared/sim/death.ts";
import { step } from "../../../shared/sim/step.ts";
import { islandsOf } from "../../../shared/sim/web/graph.ts";
import { findViolations } from "../../../shared/sim/web/invariants.ts";
import { readDocument, toPlay } from "../../../shared/webs/document.ts";
import { YARD, yard } from "../../support/blight-scene.ts";
import { RIGHT, sceneOf, UP } from "../../support/scene.ts";
import { refusalOf } from "../../support/webs.ts";

describe("patterns", () => {
  test("a jump across a corner, and a walk along its two sides, make a spitter", () => {
    const game = yard({ at: [1380, 400] });
    game.jump(game.red, [1, 1]);
    game.walkTo(game.red, [1500, 400]);
    expect(game.kinds()).toEqual([]);
    game.walkTo(game.red, [1380, 400]);
    expect([game.kinds(), game.state.structures[0].builder]).toEqual([["spitter"], game.red.player]);
  });

  test("the phone leads along each side of a cell that has been begun", () => {
    const game = yard({ at: [1380, 400] });
    game.jump(game.red, [1, 1]);
    for (const [x, y] of [
      [1500, 400],
      [1380, 400],
    ]) {
      const { line, goal } = blight.hint(game, game.red);
      expect([line.key, distance(goal, { x, y }) < 10]).toEqual(["blight.hint.finish", true]);
      game.walkTo(game.red, [goal.x, goal.y]);
    }
    expect(game.kinds()).toEqual(["spitter"]);
  });

  test("four corners make a wall", () => {
    const game = yard();
    game.wall();
    // The lane's other half is as small.
    expect(game.kinds()).toEqual(["wall", "wall"]);
  });

  test("two spitters that share a side are rapid, and two that share only a corner are not", () => {
    const game = yard();
    game.claimTrellis();
    game.spin([1380, 700], [1500, 580]);
    game.spin([1620, 700], [1500, 820]);
    expect(game.kinds()).toEqual(["spitter", "spitter"]);
    game.spin([1380, 700], [1500, 820]);
    expect(game.kinds()).toEqual(["rapid", "rapid", "rapid"]);
  });

  test("amber takes 3 s of standing, and makes one sky spitter", () => {
    const game = yard({ at: [600, 1000] });
    expect(game.runUntil(() => builderOf(game.world, game.red).hasAmber)).toBe(3);
    game.wall();
    game.spitter();
    game.spin([1620, 1000], [1500, 880]);
    expect(game.kinds()).toEqual(["sky", "spitter", "wall", "wall"]);
  });

  test("a cell more than 250 across is nothing", () => {
    const game = yard();
    game.claimTrellis();
    game.spin([1310, 400], [1500, 590]);
    expect([game.red.tally.spun, game.kinds()]).toEqual([1, []]);
  });

  test("a split side is still one side, and the tower stands as it was", () => {
    const game = yard();
    const tower = game.spitter();
    game.spin([1600, 460], [1500, 460]);
    game.spin([1500, 460], [1600, 460]);
    expect([game.state.structures.includes(tower), tower.kind, tower.strands.length]).toEqual([true, "spitter", 4]);
  });

  test.each([
    ["spun silk snaps", [1440, 460], (strand) => strand === undefined],
    ["the trellis loses its claim", [1440, 400], (strand) => strand.claim === null],
  ])("a broken side ends the structure: %s", (_title, side, isBroken) => {
    const game = yard();
    game.spitter();
    game.strandAt(side).wear = 1;
    game.run({ ticks: 2 });
    expect([game.kinds(), game.happened("ruined").length]).toEqual([[], 1]);
    expect(game.strandAt(side)).toSatisfy(isBroken);
  });

  test("the preview says what a jump would complete, and which sides are still to walk", () => {
    const game = yard({ at: [1380, 400] });
    const promised = () =>
      forecast(game.game, game.red, game.plan(game.red, [1, 1]).jumpPath).made.map(({ kind, unclaimed }) => [
        kind,
        unclaimed.length,
      ]);
    expect(promised()).toEqual([["spitter", 2]]);
    game.claimTrellis();
    game.spin([1620, 400], [1500, 520]);
    expect(promised()).toEqual([["rapid", 0]]);
    builderOf(game.world, game.red).hasAmber = true;
    expect(promised()).toEqual([["sky", 0]]);
  });

  test.each([1, 2, 3])("whatever a random jump builds or breaks at once, its preview foretold: seed %i", (seed) => {
    const game = yard();
    const { world, state, red } = game;
    const random = createRandom(seed);
    game.claimTrellis();
    // On a gold ring the button would make another jump than the one that was aimed.
    state.nextCornersAt = Infinity;
    let [built, broken] = [0, 0];
    for (let jump = 0; jump < 160; jump++) {
      game.put(red, [between(random, [850, 1600]), between(random, [330, 760])]);
      Object.assign(red, { points: 9, jumpReadyAt: 0 });
      builderOf(world, red).hasAmber = chance(random, 0.15);
      const { x, y } = randomDirection(random);
      const verdict = game.plan(red, [x, y]);
      if (!verdict.allowed) continue;
      const { made, lost } = forecast(game.game, red, verdict.jumpPath);
      const [before, ruins] = [[...state.structures], game.happened("ruined").length];
      game.jump(red, [x, y]);
      const fresh = state.structures.filter(
        (structure) =>
          !before.includes(structure) &&
          gapToOutline(structure.corners, mix(verdict.jumpPath.from, verdict.jumpPath.to, 0.5)) < 12,
      );
      expect([jump, fresh.map(({ kind }) => kind).sort()]).toEqual([jump, made.map(({ kind }) => kind).sort()]);
      if (lost) expect(game.happened("ruined").length).toBeGreaterThan(ruins);
      built += fresh.length;
      broken += Number(lost !== undefined);
    }
    expect([built > 30, broken > 0]).toEqual([true, true]);
  });
});

describe("silk", () => {
  test("every strand costs at least 1, and a leap is free", () => {
    const game = yard({ at: [1420, 400] });
    expect([game.plan(game.red, [1, 1]).cost, game.plan(game.red, [-1, 0]).cost]).toEqual([1, 0]);
  });

  test("claims never fade", () => {
    const game = yard({ at: [1380, 400] });
    game.jump(game.red, [1, 1]);
    expect(game.claimAt([1440, 460])[1]).toBeGreaterThan(3600);
  });

  test("holding the button for 1.5 s with no aim dismantles, and walking does not claim spun silk back", () => {
    const game = yard();
    game.spitter();
    game.put(game.red, [1440, 460]);
    game.press(game.red);
    expect(game.runUntil(() => game.kinds().length === 0)).toBeCloseTo(1.5, 1);
    game.release(game.red);
    game.run({ ticks: 1 });
    game.walkTo(game.red, [1380, 400]);
    game.walkTo(game.red, [1500, 520]);
    expect([game.claimAt([1440, 460]), game.red.tally.jumps]).toEqual([null, 1]);
  });

  test("a late player who has dismantled a strand still aims from where they saw their spider", () => {
    const game = yard();
    game.spitter();
    game.put(game.red, [1440, 460]);
    game.red.delayTicks = 6;
    game.press(game.red);
    game.runUntil(() => game.kinds().length === 0);
    game.release(game.red);
    game.run({ ticks: 1 });
    game.steer(game.red, [0.7, 0.7]);
    const path = game.track(0.2, () => game.red.position.x);
    game.press(game.red);
    game.run({ ticks: 1 });
    expect(game.red.position.x).toBeCloseTo(path.at(-7));
  });

  test("nobody can dismantle a teammate's structure, and a dismantled trellis side stays unclaimed", () => {
    const game = yard();
    const tower = Object.assign(game.spitter(), { builder: 2 });
    game.put(game.red, [1440, 400]);
    const hold = (seconds) => {
      game.press(game.red);
      game.run({ seconds });
      game.release(game.red);
      game.run({ ticks: 1 });
    };
    hold(3);
    expect(game.kinds()).toEqual(["spitter"]);
    tower.builder = game.red.player;
    hold(9);
    expect(game.kinds()).toEqual([]);
  });

  test("what a player built outlasts their leaving, and anyone may then dismantle it", () => {
    const game = yard();
    const tower = game.spitter();
    game.pest("slug", 1700);
    game.runUntil(() => game.state.shots.length > 0);
    const newcomer = { id: 2, team: "blue", assisted: false };
    step(game.game, { changes: [{ type: "leave", player: game.red.player }] });
    expect([tower.builder, game.state.shots[0].builder, game.state.builders]).toEqual([null, null, {}]);
    game.commands.clear();
    game.run({ seconds: 1 });
    step(game.game, { changes: [{ type: "join", player: newcomer }] });
    expect(game.kinds()).toEqual(["spitter"]);
    const [blue] = game.world.spiders;
    game.put(blue, [1440, 460]);
    game.press(blue);
    expect(game.runUntil(() => game.kinds().length === 0)).toBeCloseTo(1.5, 1);
  });

  test("a spider that dies comes back with nothing", () => {
    const game = yard();
    kill(game.game, game.red);
    game.runUntil(() => isAlive(game.red));
    expect(game.red.points).toBe(0);
  });

  test("a hold that has ever aimed dismantles nothing", () => {
    const game = yard();
    game.spitter();
    game.put(game.red, [1440, 460]);
    game.press(game.red);
    game.walk(game.red, UP, 0.1);
    game.run({ seconds: 4 });
    expect(game.kinds()).toEqual(["spitter"]);
  });

  test("walking mends a strand, and standing on it does not", () => {
    const game = yard({ at: [1700, 700] });
    const strand = Object.assign(game.strandAt([1700, 700]), { wear: 0.9 });
    game.run({ seconds: 1 });
    expect(strand.wear).toBe(0.9);
    game.walk(game.red, RIGHT, 0.5);
    expect(strand.wear).toBe(0);
  });

  test("spinning onto a worn strand leaves both its halves worn, and so is the strand that they become again", () => {
    const game = yard();
    const wearAt = (...xs) => xs.map((x) => game.strandAt([x, 700]).wear);
    game.strandAt([1700, 700]).wear = 0.6;
    game.spin([1800, 400], [1800, 700]);
    expect(wearAt(1700, 1900)).toEqual([0.6, 0.6]);
    game.strandAt([1900, 700]).wear = 0.8;
    game.strandAt([1800, 550]).wear = 1;
    game.run({ seconds: 1 });
    expect(wearAt(1700, 1900)).toEqual([0.8, 0.8]);
  });

  test("the nest trickles a point to a spider with none", () => {
    const game = yard({ silk: 0 });
    expect(game.runUntil(() => game.red.points === 1)).toBe(blightTuning.trickleSeconds);
    game.run({ seconds: 20 });
    expect(game.red.points).toBe(1);
  });
});

describe("level files", () => {
  test("the five load, teach one thing each, and start with nothing built for free", () => {
    expect(LEVELS.map(({ web }) => web.teaches)).toEqual([...LEVEL_LESSONS]);
    for (const level of LEVELS.keys()) {
      const { web } = sceneOf(blight.rules, { options: { level: level + 1 } }).world;
      expect([findViolations({ web, spiders: [], bugs: [] }), islandsOf(web).length, patternsOf(web)]).toEqual([
        [],
        1,
        [],
      ]);
    }
  });

  test.each([
    [{ vigour: 0 }, "At vigour: Write more than 0"],
    [{ amber: [[5, 5]] }, "At amber.0: [5, 5] is outside the frame. Keep it from [108, 182]"],
    [
      { sources: [{ ...YARD.sources[0], swarms: [{ pest: "mouse", count: 1 }] }] },
      'At sources.0.swarms.0.pest: "mouse" is not known. Use one of: mite, midge',
    ],
    [{ points: {} }, "Put the eggs on the web"],
  ])("%j is refused, with the place and the fix", (changes, message) => {
    expect(refusalOf(() => toPlay(readDocument({ ...YARD, ...changes })))).toContain(message);
  });
});
