import { expect } from "vitest";
import { catalogue, contentFor } from "../../shared/content/catalogue.ts";
import { still } from "../../shared/content/gaits/walkers.ts";
import { distance, unit } from "../../shared/math/vec.ts";
import { foundTeam } from "../../shared/modes/feast/home-sites.ts";
import { feastRules } from "../../shared/modes/feast/rules.ts";
import { targetOf } from "../../shared/modes/feast/targets.ts";
import { IDLE_COMMAND } from "../../shared/protocol/command.ts";
import { createGame } from "../../shared/sim/create.ts";
import { appearAt, isAlive } from "../../shared/sim/creatures/body.ts";
import { addBug } from "../../shared/sim/creatures/bugs.ts";
import { planJump } from "../../shared/sim/creatures/plan-jump.ts";
import { step } from "../../shared/sim/step.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { spin } from "../../shared/sim/web/edit.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";
import { nearestPlace } from "../../shared/sim/web/nearby.ts";

const FRAME = { left: 0, top: 0, right: 2000, bottom: 1200 };

export const UP = [0, -1];
export const DOWN = [0, 1];
export const LEFT = [-1, 0];
export const RIGHT = [1, 0];

export const point = ([x, y]) => ({ x, y });
export const degrees = (angle) => [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
export const rounded = ({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0];

const row = (y) => [[0, y, 2000, y]];
const column = (x, ...stops) => stops.slice(1).map((y, index) => [x, stops[index], x, y]);

/**
 * Rows at y = 200, 400 and 850, and a short one at y = 550 from x = 200 to 1000.
 * Columns at x = 200, 1000 and 1800. Homes are where the top and bottom rows cross them.
 */
export const lattice = [
  ...[200, 400, 850].flatMap(row),
  ...[200, 1000, 1800].flatMap((x) => column(x, 0, 200, 400, 850, 1200)),
  [200, 550, 1000, 550],
];

const HOMES = {
  red: [200, 200],
  blue: [1800, 200],
  green: [200, 850],
  pink: [1800, 850],
  cyan: [1000, 200],
  orange: [1000, 850],
};

/**
 * A small game of Feast with no spawning. Bugs stand still unless `liveBugs` is set.
 * The web's invariants are checked whenever its shape changes, and twice a second.
 */
export function scene({
  web = lattice,
  spiders = [{ team: "red" }],
  liveBugs = false,
  silks = [],
  species = [],
  arena = {},
  target = 40,
  lineUp = [],
  ...setup
} = {}) {
  const allSpecies = [...catalogue.species.values(), ...(arena.species ?? []), ...species].map((kind) =>
    liveBugs ? kind : { ...kind, gait: still, trick: undefined },
  );
  const content = {
    species: new Map(allSpecies.map((kind) => [kind.id, kind])),
    silks: new Map([...catalogue.silks.values(), ...silks].map((silk) => [silk.id, silk])),
    arena: {
      ...arena,
      weave(game) {
        for (const [x1, y1, x2, y2] of web)
          expect(spin(game, { from: point([x1, y1]), to: point([x2, y2]) })).not.toBeNull();
      },
    },
    rules: {
      ...feastRules,
      layOut: () => ({ field: FRAME, frame: FRAME }),
      setUp(game, players) {
        for (const team of new Set(players.map((player) => player.team))) foundTeam(game, team, point(HOMES[team]));
        for (const player of players) feastRules.join(game, player);
      },
    },
  };
  const players = spiders.map(({ team, assisted = false }, index) => ({ id: index + 1, team, assisted }));
  const game = createGame(content, { seed: 1, species: lineUp, timeLimitSeconds: 480, ...setup }, players, { target });
  // A drawn web is far sparser than a real one, and would be mended under the test's feet.
  game.world.web.strandBudget = Math.ceil(1.5 * game.world.web.strands.size);
  return new Scene(game, spiders);
}

/** A small game by any other rules. `options` and `state` are the mode's own. */
export function sceneOf(rules, { spiders = [{}], options = {}, arena, ...setup } = {}) {
  const players = spiders.map((_, index) => ({
    id: index + 1,
    team: ["red", "blue", "green"][index % 3],
    assisted: false,
  }));
  const game = new Scene(createGame(contentFor(rules, arena), { seed: 1, ...setup }, players, options), spiders);
  return Object.assign(game, { state: game.world.mode });
}

class Scene {
  commands = new Map();
  pilots = new Map();
  events = [];

  constructor(game, spiders) {
    this.game = game;
    this.world = game.world;
    for (const [index, { at, points }] of spiders.entries()) {
      const spider = this.world.spiders[index];
      Object.assign(spider, { points: points ?? spider.points, safeUntil: 0 });
      if (at) this.put(spider, at);
    }
    [this.red, this.blue, this.green] = ["red", "blue", "green"].map((team) =>
      this.world.spiders.find((spider) => spider.team === team),
    );
  }

  put(creature, at) {
    appearAt(this.world, creature, nearestPlace(this.world.web, point(at)));
  }

  spawn(species, at, { onWeb = true, ...state } = {}) {
    const bug = addBug(this.world, this.game.content.species.get(species), point(at), onWeb);
    Object.assign(bug, { leavesAt: 1e9 }, state);
    bug.mind.course = bug.facing;
    return bug;
  }

  run({ seconds = 0, ticks: count = ticks(seconds) }) {
    for (let tick = 0; tick < count; tick++) {
      for (const [player, pilot] of this.pilots) this.commands.set(player, pilot.command(this.game));
      this.events.push(...step(this.game, { commands: this.commands }));
      const { revision } = this.world.web;
      if (revision === this.checkedRevision && this.world.tick % 30 !== 0) continue;
      this.checkedRevision = revision;
      const violations = findViolations(this.world);
      if (violations.length > 0) throw new Error(violations.join("\n"));
    }
  }

  /** Runs one tick that begins with these joins, leaves or other changes. */
  change(...changes) {
    this.events.push(...step(this.game, { commands: this.commands, changes }));
  }

  /** What `read` gives after each tick. */
  track(seconds, read) {
    return Array.from({ length: ticks(seconds) }, () => {
      this.run({ ticks: 1 });
      return read();
    });
  }

  /** Returns the seconds that it took. */
  runUntil(isDone, maxSeconds = 30) {
    for (let tick = 0; tick < ticks(maxSeconds); tick++) {
      if (isDone()) return tick / 60;
      this.run({ ticks: 1 });
    }
    throw new Error(`Never came true: ${isDone}`);
  }

  command(spider, change) {
    const last = this.commands.get(spider.player) ?? IDLE_COMMAND;
    this.commands.set(spider.player, { ...last, ...change(last) });
  }

  steer(spider, [x, y] = [0, 0]) {
    this.command(spider, () => ({ x, y }));
  }

  press(spider) {
    this.command(spider, ({ presses }) => ({ presses: presses + 1 }));
  }

  release(spider) {
    this.command(spider, ({ releases }) => ({ releases: releases + 1 }));
  }

  cancel(spider) {
    this.command(spider, ({ cancels }) => ({ cancels: cancels + 1 }));
  }

  /** A quick tap, for one tick. */
  tap(spider, direction) {
    this.steer(spider, direction);
    this.press(spider);
    this.release(spider);
    this.run({ ticks: 1 });
    this.steer(spider);
  }

  jump(spider, direction) {
    this.tap(spider, direction);
    this.runUntil(() => spider.locomotion.kind !== "jumping");
  }

  walk(spider, direction, seconds) {
    this.steer(spider, direction);
    this.run({ seconds });
    this.steer(spider);
  }

  walkTo(spider, at) {
    const { x, y } = unit({ x: at[0] - spider.position.x, y: at[1] - spider.position.y });
    this.steer(spider, [x, y]);
    this.runUntil(() => distance(spider.position, point(at)) < 1e-6 || !isAlive(spider));
    this.steer(spider);
  }

  plan(spider, direction) {
    return planJump(this.game, spider, unit(point(direction)));
  }

  strandAt(at) {
    const place = nearestPlace(this.world.web, point(at));
    const strand = this.world.web.strands.get(place.strand);
    const a = strand && this.world.web.knots.get(strand.a);
    return strand && Math.abs(distance(a, point(at)) - place.along) < 0.01 ? strand : undefined;
  }

  claim(at, team, seconds = 60) {
    this.strandAt(at).claim = { team, until: this.world.tick + ticks(seconds) };
  }

  /** The team, and the whole seconds left. */
  claimAt(at) {
    const { claim } = this.strandAt(at);
    return claim && [claim.team, Math.round((claim.until - this.world.tick) / 60)];
  }

  paint(at, id, seconds = 45, way = RIGHT) {
    this.strandAt(at).silk = { id, until: this.world.tick + ticks(seconds), way: point(way) };
  }

  empower(spider, id, seconds = 10) {
    spider.power = { id, until: this.world.tick + ticks(seconds) };
  }

  stick(bug, team = "red") {
    this.claim(rounded(bug.position), team);
    bug.locomotion = { kind: "stuck", until: null, strand: bug.locomotion.strand, along: bug.locomotion.along };
    return bug;
  }

  team(id) {
    return this.world.mode.teams.find((team) => team.id === id);
  }

  targets() {
    return Object.fromEntries(this.world.mode.teams.map((team) => [team.id, targetOf(team)]));
  }

  happened(what) {
    return this.seen("happened").filter((event) => event.what === what);
  }

  seen(type) {
    return this.events.filter((event) => event.type === type);
  }
}
