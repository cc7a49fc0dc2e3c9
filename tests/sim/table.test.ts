import { expect, test } from "vitest";
import { fromNestedTable, tableIfAlike, toNestedTable, toRows, toTable } from "../../shared/sim/table.ts";

test("rows that are alike come back from their table as they were", () => {
  const rows = [
    { id: 1, claim: null },
    { id: 2, claim: { team: "red" } },
  ];
  expect(toTable(rows)).toEqual({ id: [1, 2], claim: [null, { team: "red" }] });
  expect([toRows(toTable(rows)), toRows(toTable([]))]).toEqual([rows, []]);
});

test.each([
  ["a field more", { x: 1, y: 2, z: 3 }],
  ["no fields", null],
  ["a field less", { x: 1 }],
  ["another order", { y: 2, x: 1 }],
  ["a value that JSON would turn into null", { x: 1, y: undefined }],
])("a row with %s makes no table", (_difference, row) => {
  const rows = [{ x: 0, y: 0 }, row];
  expect(tableIfAlike(rows)).toBeNull();
  expect(() => toTable(rows)).toThrow("Not every row has the fields x, y");
});

test("a nested table takes apart the columns that are alike, and leaves the others", () => {
  const rows = [
    { at: { x: 1, y: 2 }, claim: { team: "red" }, empty: {} },
    { at: { x: 3, y: 4 }, claim: null, empty: {} },
  ];
  const nested = toNestedTable(rows);
  expect(nested).toEqual({ at: { x: [1, 3], y: [2, 4] }, claim: [{ team: "red" }, null], empty: [{}, {}] });
  expect(fromNestedTable(nested)).toEqual(rows);
});
