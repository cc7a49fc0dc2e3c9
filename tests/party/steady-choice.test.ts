import { expect, test } from "vitest";
import { steadyChoice } from "../../host/view/steady-choice.ts";
import type { World } from "../../shared/sim/world.ts";

test("a label keeps its subject until that is gone or well behind, and starts afresh in another world", () => {
  const choose = steadyChoice<string>(2);
  const [world, nextWorld] = [{} as World, {} as World];
  const among = (scores: Record<string, number>, where = world) =>
    choose(where, Object.keys(scores), (name) => scores[name] ?? 0);

  expect(among({ ant: 5, bee: 4 })).toBe("ant");
  expect(among({ ant: 5, bee: 6 })).toBe("ant");
  expect(among({ ant: 5, bee: 6 }, nextWorld)).toBe("bee");
  expect(among({ ant: 5, bee: 8 })).toBe("bee");
  expect(among({ ant: 5 })).toBe("ant");
  expect(among({})).toBeUndefined();
});
