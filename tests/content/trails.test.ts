import { expect, test } from "vitest";
import { presenceOf } from "../../host/view/trails.ts";
import { silks } from "../../shared/content/silks.ts";
import { strandsWithin } from "../../shared/sim/web/nearby.ts";
import { point, scene } from "../support/scene.ts";

test.each([
  ["a harmless trail underfoot shows", "speedy", 400, null, 1],
  ["a harmless one a strand away does not", "speedy", 550, null, 0],
  ["a harmful one there does", "poison", 550, null, 1],
  ["a harmful one a long jump away does not", "poison", 850, null, 0],
  ["it does once a jump is aimed at it", "poison", 850, 1, 1],
  ["but not when that is aimed away", "poison", 850, -1, 0],
])("%s", (_name, silk, row, aim, presence) => {
  const game = scene({ spiders: [{ team: "red", at: [600, 400] }] });
  if (aim) {
    game.steer(game.red, [0, aim]);
    game.press(game.red);
    game.run({ ticks: 1 });
  }
  const [strand] = strandsWithin(game.world.web, point([600, row]), 1);
  expect(presenceOf({ game: game.game }, strand, silks[silk])).toBe(presence);
});
