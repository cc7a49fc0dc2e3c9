import * as v from "valibot";
import { type Fields, toRows } from "../sim/table.ts";
import { listOf } from "./data-file.ts";

/** This is several times what any record has. */
const MOST_FIELDS = 64;

export const tableOf = (mostRows: number) =>
  v.object({ fields: listOf(v.string(), MOST_FIELDS), rows: listOf(listOf(v.unknown(), MOST_FIELDS), mostRows) });

/** It reads a table, and gives its records. */
export const rowsOfTable = (mostRows: number) =>
  v.pipe(
    tableOf(mostRows),
    v.transform((table) => toRows<Fields>(table)),
  );
