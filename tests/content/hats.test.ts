import { expect, test } from "vitest";
import { hatShapes } from "../../shared/art/spider.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";

const kindsOfHat = (costumes) => new Set(costumes.map((costume) => JSON.stringify(hatShapes(costume)))).size;

test("no two in eight pairs wear the same hat", () => {
  expect(kindsOfHat(TEAM_NAMES.flatMap((team) => [1, 2].map((member) => ({ team, member }))))).toBe(16);
});

test.each(TEAM_NAMES)("no two in a %s team of 16 wear the same hat", (team) => {
  expect(kindsOfHat(Array.from({ length: 16 }, (_, index) => ({ team, member: index + 1 })))).toBe(16);
});
