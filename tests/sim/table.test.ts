import { expect, test } from "vitest";
import { areAlike, toRows, toTable } from "../../shared/sim/table.ts";

test("rows that are alike come back from their table as they were", () => {
  const rows = [
    { id: 1, claim: null },
    { id: 2, claim: { team: "red" } },
  ];
  expect([areAlike(rows), toRows(toTable(rows)), toRows(toTable([]))]).toEqual([true, rows, []]);
});

test.each([
  ["a field more", { x: 1, y: 2, z: 3 }],
  ["a field less", { x: 1 }],
  ["no fields", null],
  ["another order", { y: 2, x: 1 }],
  ["a value that JSON would turn into null", { x: 1, y: undefined }],
])("a row with %s is not alike", (_difference, row) => {
  expect(areAlike([{ x: 0, y: 0 }, row])).toBe(false);
});
