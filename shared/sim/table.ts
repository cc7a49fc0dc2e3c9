/** A list of records with the same fields, as one list for each field. That says each name once, and halves the text. */
export type Table<Row> = { readonly [Field in keyof Row]: Row[Field][] };

/** A list, or a table of it whose columns are again such. */
export type NestedTable = unknown[] | { readonly [field: string]: NestedTable };

export type Fields = Record<string, unknown>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Null unless every row is a record with the first one's fields, in its order, and JSON would keep all of their values. */
export function tableIfAlike(rows: readonly unknown[]): Table<Fields> | null {
  const fields = isRecord(rows[0]) ? Object.keys(rows[0]) : [];
  if (fields.length === 0) return null;
  const columns = fields.map((field): [string, unknown[]] => [field, new Array(rows.length)]);
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place];
    if (!isRecord(row)) return null;
    let index = 0;
    // Engines read a field several times faster inside `for…in` than by a name from a list.
    for (const field in row) {
      const column = columns[index++];
      const value = row[field];
      if (column?.[0] !== field || value === undefined) return null;
      column[1][place] = value;
    }
    if (index !== fields.length) return null;
  }
  return Object.fromEntries(columns);
}

/** For rows that are all made in one place. */
export function toTable<Row extends object>(rows: readonly Row[]): Table<Row> {
  const table = rows.length > 0 ? tableIfAlike(rows) : {};
  if (!table) throw new Error(`Not every row has the fields ${Object.keys(rows[0] ?? {}).join(", ")}`);
  return table as Table<Row>;
}

export function toRows<Row>(table: Table<Row>): Row[] {
  const columns = Object.entries<unknown[]>(table);
  const rowAt = (index: number) => Object.fromEntries(columns.map(([field, column]) => [field, column[index]])) as Row;
  return columns[0]?.[1].map((_, index) => rowAt(index)) ?? [];
}

export function toNestedTable(rows: unknown[]): NestedTable {
  const table = tableIfAlike(rows);
  if (!table) return rows;
  return Object.fromEntries(Object.entries(table).map(([field, column]) => [field, toNestedTable(column)]));
}

export function fromNestedTable(nested: NestedTable): unknown[] {
  if (Array.isArray(nested)) return nested;
  const columns = Object.entries(nested).map(([field, column]) => [field, fromNestedTable(column)] as const);
  return toRows<Fields>(Object.fromEntries(columns));
}
