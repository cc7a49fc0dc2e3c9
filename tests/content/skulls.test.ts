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
const skullsIn = ({ game }) => game.world.spiders.map((spider) => menaceOf({ game }, spider));

test.each([
  ["the bigger of two rivals who meet wears a skull", meeting(150, 5, 3), [1, 0]],
  ["equals wear none", meeting(150, 5, 5), [0, 0]],
  ["rivals who are far apart wear none", meeting(300, 5, 3), [0, 0]],
  ["teammates wear none", meeting(150, 5, 3, "red"), [0, 0]],
])("%s", (_name, game, skulls) => expect(skullsIn(game)).toEqual(skulls));

test("a rival's skull is whole before a phone warns of it", () => {
  const warned = [60, 100, 140, 169, 200, 240, 300]
    .map((gap) => meeting(gap, 5, 3))
    .filter((game) => hint(game.game, game.blue).line.key === "feast.hint.flee");
  expect(warned.length).toBeGreaterThan(2);
  expect(warned.map((game) => skullsIn(game)[0])).toEqual(warned.map(() => 1));
});

test("a spider shows its number beside a predator that it can eat, but not beside plain food", () => {
  const beside = (points) => {
    const game = meeting(800, 6, 2);
    game.spawn("fruit-fly", [1050, 400], { points });
    return skullsIn(game)[0];
  };
  expect([beside(4), beside(1)]).toEqual([1, 0]);
});
