import { expect, test } from "vitest";
import { readDocument, toPlay } from "../../shared/webs/document.ts";
import { yard } from "../support/blight-scene.ts";
import { refusalOf } from "../support/webs.ts";
import level from "./blight/released-level.json" with { type: "json" };

const read = (right, wrong) => toPlay(readDocument(JSON.parse(JSON.stringify(level).replace(right, wrong))));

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
  ['"mite"', "3", "pest: Write text, in quotes."],
  ['"count":10', '"count":"10"', "count: Write a number, with no quotes."],
  ['"count":10', '"count":0', "count: Write more than 0."],
  ['"count":10', '"count":1e9', "count: Write at most 500."],
  ['"count":10', '"count":1e999', "count: Write at most 500."],
  ['"count":10', '"count":null', "count: Write a number"],
  ['"count":10', '"Count":10', "count: Write Count as count."],
  [',"count":10', "", "count: This is missing."],
  ['"wakes":80', '"wakes":"1:20"', "sources.1.wakes: Write a number"],
  ['"wakes":80', '"wakes":601', "sources.1.wakes: Write at most 600."],
  ['"amber":[]', '"amber":{}', "amber: Write a list"],
  ['"amber":[]', '"amber":[500,500]', "amber.0: Write a point as [x, y]"],
  ['"amber":[]', '"amber":[[5,500]]', "amber.0: [5, 500] is outside the frame"],
  ["[438,245]", '[438,"245"]', "lines.0.1.1: Write a number"],
  ["[438,245]", "[438]", "lines.0.1.1: This is missing."],
  ["[438,245]", "[438,245,0]", "lines.0.1.2: Write a point as [x, y], with two numbers"],
  [/"nest"/g, '"hub"', "Put the eggs on the web."],
  [/"count":\d+/g, '"count":500', "More than 1,000 pests would come at once."],
  ['"Slug Alley"', `"${"n".repeat(41)}"`, "name: Keep it to 40 characters."],
])("%s written as %s is told what is really wrong", (right, wrong, message) => {
  expect(refusalOf(() => read(right, wrong))).toContain(message);
});
