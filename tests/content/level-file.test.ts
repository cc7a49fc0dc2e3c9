import { expect, test } from "vitest";
import { readLevel } from "../../shared/modes/blight/level-file.ts";
import { yard } from "../support/blight-scene.ts";
import level from "./blight/released-level.json" with { type: "json" };

const read = (right, wrong) =>
  readLevel({ file: "3.json", data: JSON.parse(JSON.stringify(level).replace(right, wrong)) });

test("a level file of the first release still plays", () => {
  const game = yard({ ...level, at: [1334, 696] });
  game.runUntil(() => game.state.nestHealth < 1);
  expect(game.state.sources).toHaveLength(3);
});

test.each([
  ['"mite"', '"Mite"'],
  ['"mite"', '" MITE "'],
  ['"teaches":"slug"', '"teaches":"Slug"'],
])("%s may be written %s", (right, loose) => {
  expect(read(right, loose)).toEqual(read(right, right));
});

test.each([
  ['"mite"', '"Mites"', 'pest: "mites" is not known. Use one of: mite, midge'],
  ['"mite"', '"queen"', 'pest: "queen" is not known'],
  ['"mite"', "3", "pest: 3 is a number, not text. Use one of: mite, midge"],
  ['"count":10', '"count":"10"', 'count: "10" is text, not a number. Write a number, with no quotes.'],
  ['"count":10', '"count":0', "count: Write a number above 0, and at most 500."],
  ['"count":10', '"count":1e999', "count: Write a number above 0, and at most 500."],
  ['"count":10', '"count":null', "count: It cannot be null."],
  ['"count":10', '"Count":10', 'Count: There is no such key as "Count". A swarm has "pest" and "count"'],
  [',"count":10', "", 'count: It is missing. A swarm has "pest" and "count"'],
  ['"wakes":80', '"wakes":"1:20"', 'sources.1.wakes: "1:20" is text, not a number.'],
  ['"amber":[]', '"amber":{}', "amber: It is an object, not a list."],
  ['"amber":[]', '"amber":[500,500]', "amber.0: 500 is a number, not a list. Write a point as [x, y]"],
  ["[438,245]", '[438,"245"]', 'lines.0.1.1: "245" is text, not a number. Write a point as [x, y]'],
  ["[438,245]", "[438]", "lines.0.1.1: It is missing. Write a point as [x, y]"],
  ["[438,245]", "[438,245,0]", "lines.0.1.2: Write a point as [x, y], with two numbers"],
  ['"Slug Alley"', '" "', "name: Write a name."],
])("%s written as %s is told what is really wrong", (right, wrong, message) => {
  expect(() => read(right, wrong)).toThrow(message);
});
