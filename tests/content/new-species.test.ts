import { expect, test } from "vitest";
import { SKILLS } from "../../shared/bots/skills.ts";
import { walker } from "../../shared/content/gaits/walkers.ts";
import { createRandom } from "../../shared/math/random.ts";
import { FeastBot } from "../../shared/modes/feast/bot/feast-bot.ts";
import { PERSONAS } from "../../shared/modes/feast/bot/personas.ts";
import { changePoints } from "../../shared/sim/creatures/body.ts";
import { DOWN, point, RIGHT, scene } from "../support/scene.ts";

// The example in docs/adding-a-species.md.
const windfall = {
  id: "windfall",
  name: { key: "silk.windfall" },
  does: { key: "silk.windfall.does" },
  family: "points",
  traits: { speedFactor: 0.8 },
  onLand: (game, spider) => changePoints(game, spider, 1, "effect"),
};

const woodlouse = {
  id: "woodlouse",
  name: { key: "species.woodlouse" },
  points: 1,
  radius: 20,
  speed: 60,
  gait: walker({ sprintPace: 1.5 }),
  temper: "flees",
  silk: windfall,
};

const withWoodlice = (more) => scene({ liveBugs: true, species: [woodlouse], silks: [windfall], ...more });

test("a new species paints its new silk, which acts on whoever stands on it", () => {
  const game = withWoodlice();
  game.spawn("woodlouse", [990, 400], { facing: point(RIGHT) });
  game.runUntil(() => game.strandAt([600, 400]).silk);
  game.put(game.red, [300, 400]);
  game.walk(game.red, RIGHT, 1);
  expect(game.red.position.x).toBeCloseTo(300 + 168 * 0.8);
});

test("eating it gives the silk as a power", () => {
  const game = withWoodlice({ spiders: [{ team: "red", at: [600, 400] }] });
  game.spawn("woodlouse", [600, 400]);
  game.run({ ticks: 1 });
  game.jump(game.red, DOWN);
  expect(game.red.points).toBe(2 + 1 + 1);
});

test("the spawner brings it in, and a bot hunts it", () => {
  const game = withWoodlice({ lineUp: ["woodlouse"] });
  game.pilots.set(game.red.player, new FeastBot(game.red.player, PERSONAS[0], SKILLS.hard, createRandom(1)));
  game.runUntil(() => game.red.power);
  expect([game.seen("introduced")[0].species, game.red.power.id]).toEqual(["woodlouse", "windfall"]);
});
