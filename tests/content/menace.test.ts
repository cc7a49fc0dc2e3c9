import { expect, test } from "vitest";
import { menaceOf } from "../../host/view/danger.ts";
import { hint } from "../../shared/modes/feast/advice.ts";
import { scene } from "../support/scene.ts";

const meeting = (gap, red, blue, blueTeam = "blue") =>
  scene({
    spiders: [
      { team: "red", at: [900, 400], points: red },
      { team: blueTeam, at: [900 + gap, 400], points: blue },
    ],
  });
const menacesIn = ({ game }) => game.world.spiders.map((spider) => menaceOf({ game }, spider));

test.each([
  ["the bigger of two rivals who meet bristles", meeting(150, 5, 3), [1, 0]],
  ["equals do not", meeting(150, 5, 5), [0, 0]],
  ["rivals who are far apart do not", meeting(300, 5, 3), [0, 0]],
  ["teammates do not", meeting(150, 5, 3, "red"), [0, 0]],
])("%s", (_name, game, menaces) => expect(menacesIn(game)).toEqual(menaces));

test("a rival bristles fully before a phone warns of it", () => {
  const warned = [60, 100, 140, 169, 200, 240, 300]
    .map((gap) => meeting(gap, 5, 3))
    .filter((game) => hint(game.game, game.blue).line.key === "feast.hint.flee");
  expect(warned.length).toBeGreaterThan(2);
  expect(warned.map((game) => menacesIn(game)[0])).toEqual(warned.map(() => 1));
});

test("a phone says that its spikes are out exactly while they are", () => {
  const games = [100, 170, 180, 300].map((gap) => meeting(gap, 5, 3));
  expect(
    games.map((game) => [hint(game.game, game.red).aside.line.key === "feast.hint.hunter", menacesIn(game)[0] === 1]),
  ).toEqual([true, true, false, false].map((isOut) => [isOut, isOut]));
});

test("a moment's safety hides no menace", () => {
  const game = meeting(150, 5, 3);
  game.blue.safeUntil = game.world.tick + 60;
  expect(menacesIn(game)).toEqual([1, 0]);
});

test("a spider bristles beside a predator that it can eat, but not beside plain food", () => {
  const beside = (points) => {
    const game = meeting(800, 6, 2);
    game.spawn("fruit-fly", [1050, 400], { points });
    return menacesIn(game)[0];
  };
  expect([beside(4), beside(1)]).toEqual([1, 0]);
});
