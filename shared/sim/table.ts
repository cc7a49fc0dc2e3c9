/** A list of records with the same fields, as one list for each field. That says each name once, and halves the text. */
export type Table<Row> = { readonly [Field in keyof Row]: Row[Field][] };

/** Null unless every row has the first one's fields, in its order, and JSON would keep all of their values. */
export function tableIfAlike<Row extends object>(rows: readonly Row[]): Table<Row> | null {
  const fields = Object.keys(rows[0] ?? {});
  const columns = fields.map((): unknown[] => []);
  for (const row of rows) {
    let index = 0;
    // Engines read a field several times faster inside `for…in` than by a name from a list.
    for (const field in row) {
      const value = row[field];
      if (field !== fields[index] || value === undefined) return null;
      columns[index++]?.push(value);
    }
    if (index !== fields.length) return null;
  }
  return Object.fromEntries(fields.map((field, index) => [field, columns[index]])) as Table<Row>;
}

/** For rows that are all made in one place. */
export function toTable<Row extends object>(rows: readonly Row[]): Table<Row> {
  const table = tableIfAlike(rows);
  if (!table) throw new Error(`Not every row has the fields ${Object.keys(rows[0] ?? {}).join(", ")}`);
  return table;
}

export function toRows<Row>(table: Table<Row>): Row[] {
  const columns = Object.entries<unknown[]>(table);
  const rowAt = (index: number) => Object.fromEntries(columns.map(([field, column]) => [field, column[index]])) as Row;
  return columns[0]?.[1].map((_, index) => rowAt(index)) ?? [];
}
