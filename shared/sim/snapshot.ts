import CRC32 from "crc-32";
import type { Content, Game } from "./game.ts";
import { lookUp } from "./lookup.ts";
import { areAlike, type Fields, isRecord, type Table, toRows, toTable } from "./table.ts";
import { type BareStrand, bareStrand, strandBetween } from "./web/strand.ts";
import type { Knot, Web, World } from "./world.ts";

/** A world as plain JSON, which `JSON.stringify` can write with no slow replacer. */
export interface PackedWorld extends Omit<World, "web" | "mode"> {
  readonly web: Omit<Web, "knots" | "strands"> & { readonly knots: Table<Knot>; readonly strands: Table<BareStrand> };
  /** Its long lists are null here, and are in `tables`. So are its records by player, which are in `entries`. */
  readonly mode: Fields;
  readonly tables: Record<string, Table<Fields>>;
  /** One object with numbers for keys makes V8 write the whole text at a third of the speed. */
  readonly entries: Record<string, [string, unknown][]>;
}

/** Shorter lists are not worth a table. */
const TABLE_ROWS = 20;

/** Numbers come first among an object's keys. */
const isKeyedByNumber = (value: unknown): value is Fields => isRecord(value) && /^\d/.test(Object.keys(value)[0] ?? "");

/** It shares its parts with the world, so write it out before the next step. */
export function packWorld(world: World): PackedWorld {
  const { web } = world;
  const mode = { ...(world.mode as Fields) };
  const tables: PackedWorld["tables"] = {};
  const entries: PackedWorld["entries"] = {};
  for (const [name, value] of Object.entries(mode)) {
    if (Array.isArray(value) && value.length >= TABLE_ROWS && areAlike(value)) tables[name] = toTable(value);
    else if (isKeyedByNumber(value)) entries[name] = Object.entries(value);
    else continue;
    mode[name] = null;
  }
  const knots = toTable([...web.knots.values()]);
  const strands = toTable(Array.from(web.strands.values(), bareStrand));
  return { ...world, web: { ...web, knots, strands }, mode, tables, entries };
}

function unpackWeb(web: PackedWorld["web"]): Web {
  const knots = new Map(toRows(web.knots).map((knot) => [knot.id, knot]));
  const strands = toRows(web.strands).map((bare) =>
    strandBetween(bare.id, lookUp(knots, bare.a, "knot"), lookUp(knots, bare.b, "knot"), bare),
  );
  return { ...web, knots, strands: new Map(strands.map((strand) => [strand.id, strand])) };
}

export function unpackWorld({ tables, entries, ...packed }: PackedWorld): World {
  const mode = { ...packed.mode };
  for (const [name, table] of Object.entries(tables)) mode[name] = toRows(table);
  for (const [name, pairs] of Object.entries(entries)) mode[name] = Object.fromEntries(pairs);
  return { ...packed, web: unpackWeb(packed.web), mode };
}

export const saveWorld = (world: World): string => JSON.stringify(packWorld(world));

export const restoreGame = (content: Content, saved: string): Game => ({
  world: unpackWorld(JSON.parse(saved)),
  content,
  events: [],
});

/** It is quick, because the host takes one in mid-match for the screens that watch. */
export const hashWorld = (world: World): string => (CRC32.str(saveWorld(world)) >>> 0).toString(16).padStart(8, "0");
