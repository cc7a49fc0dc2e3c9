import CRC32 from "crc-32";
import type { Content, Game } from "./game.ts";
import type { Knot, Strand, Web, World } from "./world.ts";

/** A list of records with the same fields, as one list for each field. That says each name once, and halves the text. */
type Table<Row> = { readonly [Field in keyof Row]: Row[Field][] };
type Fields = Record<string, unknown>;

/** A world as plain JSON, which `JSON.stringify` can write with no slow replacer. */
export interface PackedWorld extends Omit<World, "web" | "mode"> {
  readonly web: Omit<Web, "knots" | "strands"> & { readonly knots: Table<Knot>; readonly strands: Table<Strand> };
  /** Its long lists are null here, and are in `tables`. So are its records by player, which are in `entries`. */
  readonly mode: Fields;
  readonly tables: Record<string, Table<Fields>>;
  /** One object with numbers for keys makes V8 write the whole text at a third of the speed. */
  readonly entries: Record<string, [string, unknown][]>;
}

/** Shorter lists are not worth a table. */
const TABLE_ROWS = 20;

function toTable<Row extends object>(rows: readonly Row[]): Table<Row> {
  const fields = Object.keys(rows[0] ?? {}) as (keyof Row)[];
  return Object.fromEntries(fields.map((field) => [field, rows.map((row) => row[field])])) as Table<Row>;
}

function toRows<Row>(table: Table<Row>): Row[] {
  const columns = Object.entries<unknown[]>(table);
  const rowAt = (index: number) => Object.fromEntries(columns.map(([field, column]) => [field, column[index]])) as Row;
  return columns[0]?.[1].map((_, index) => rowAt(index)) ?? [];
}

const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Numbers come first among an object's keys. */
const isKeyedByNumber = (value: unknown): value is Fields => isRecord(value) && /^\d/.test(Object.keys(value)[0] ?? "");

/** Whether it is a long list of records that all have the same fields. */
function isLongList(value: unknown): value is Fields[] {
  if (!Array.isArray(value) || value.length < TABLE_ROWS) return false;
  if (!value.every(isRecord)) return false;
  const fields = Object.keys(value[0] ?? {});
  const fits = (row: Fields): boolean =>
    Object.keys(row).length === fields.length && fields.every((field) => row[field] !== undefined);
  return fields.length > 0 && value.every(fits);
}

/** It shares its parts with the world, so write it out before the next step. */
export function packWorld(world: World): PackedWorld {
  const { web } = world;
  const mode = { ...(world.mode as Fields) };
  const tables: PackedWorld["tables"] = {};
  const entries: PackedWorld["entries"] = {};
  for (const [name, value] of Object.entries(mode)) {
    if (isLongList(value)) tables[name] = toTable(value);
    else if (isKeyedByNumber(value)) entries[name] = Object.entries(value);
    else continue;
    mode[name] = null;
  }
  const [knots, strands] = [toTable([...web.knots.values()]), toTable([...web.strands.values()])];
  return { ...world, web: { ...web, knots, strands }, mode, tables, entries };
}

const byId = <Id, Part extends { readonly id: Id }>(parts: Table<Part>): Map<Part["id"], Part> =>
  new Map(toRows(parts).map((part) => [part.id, part]));

export function unpackWorld({ tables, entries, ...packed }: PackedWorld): World {
  const mode = { ...packed.mode };
  for (const [name, table] of Object.entries(tables)) mode[name] = toRows(table);
  for (const [name, pairs] of Object.entries(entries)) mode[name] = Object.fromEntries(pairs);
  return { ...packed, web: { ...packed.web, knots: byId(packed.web.knots), strands: byId(packed.web.strands) }, mode };
}

export const saveWorld = (world: World): string => JSON.stringify(packWorld(world));

export const restoreGame = (content: Content, saved: string): Game => ({
  world: unpackWorld(JSON.parse(saved)),
  content,
  events: [],
});

/** It is quick, because the host takes one in mid-match for the screens that watch. */
export const hashWorld = (world: World): string => (CRC32.str(saveWorld(world)) >>> 0).toString(16).padStart(8, "0");
