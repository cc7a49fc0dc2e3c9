/** A list of records with the same fields. It says each name once, which halves the text. */
export interface Table<Row> {
  readonly fields: readonly string[];
  readonly rows: readonly (readonly Row[keyof Row][])[];
}

export type Fields = Record<string, unknown>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether all are records with the same fields in the same order, and JSON would keep all of their values. */
export function areAlike(rows: readonly unknown[]): rows is Fields[] {
  const fields = Object.keys(rows[0] ?? {});
  return rows.every((row) => {
    if (!isRecord(row)) return false;
    let index = 0;
    for (const field in row) if (field !== fields[index++] || row[field] === undefined) return false;
    return index === fields.length;
  });
}

/**
 * The rows must be alike, as they are when one place makes them all. Built-in functions do the work, because a page
 * saves too seldom for a loop of our own to be compiled early, and compiling it holds up the save.
 */
export const toTable = <Row extends object>(rows: readonly Row[]): Table<Row> => ({
  fields: Object.keys(rows[0] ?? {}),
  rows: rows.map<Row[keyof Row][]>(Object.values),
});

export const toRows = <Row>({ fields, rows }: Table<Row>): Row[] =>
  rows.map((values) => Object.fromEntries(fields.map((field, index) => [field, values[index]])) as Row);
