import * as v from "valibot";
import type { DataFile } from "../../content/data-file.ts";
import { oneOf, readDataFile } from "../../content/data-file.ts";
import { Pair, WebFile } from "../../content/webs/web-file.ts";
import { depthInside } from "../../math/rect.ts";
import { vec } from "../../math/vec.ts";
import type { Words } from "../../words/message.ts";
import { SHARED_LAYOUT } from "../together/field.ts";

const { left, top, right, bottom } = SHARED_LAYOUT.frame;
const PESTS = ["mite", "midge", "slug", "mortar"] as const;
/** These are far past what can be won. They catch a slip that would stall the page. */
const MOST_IN_A_SWARM = 500;
const MOST_VIGOUR = 10;
export const LEVEL_LESSONS = ["spitter", "wall", "slug", "midge", "mortar"] as const;

const Point = v.pipe(
  Pair,
  v.transform(([x, y]) => vec(x, y)),
  v.check(
    (point) => depthInside(SHARED_LAYOUT.frame, point) >= 0,
    `Keep it from [${left}, ${top}] to [${right}, ${bottom}]`,
  ),
);
const upTo = (most: number) => {
  const fix = `Write a number above 0, and at most ${most}`;
  return v.pipe(v.number("Write a number, with no quotes"), v.gtValue(0, fix), v.maxValue(most, fix));
};
const listOf = <Item extends v.GenericSchema>(item: Item, what: string, least = 1) =>
  v.pipe(v.array(item, `Write a list of ${what}`), v.minLength(least, `List at least one of the ${what}`));

const Swarm = v.strictObject(
  { pest: oneOf(PESTS), count: upTo(MOST_IN_A_SWARM) },
  'A swarm has "pest" and "count", and nothing else',
);

const SourceEntry = v.strictObject(
  {
    wakes: v.pipe(v.number("Write the seconds until it wakes"), v.minValue(0, "Write 0 or more seconds")),
    route: listOf(Point, "points, from the source towards the nest"),
    swarms: listOf(Swarm, "swarms"),
  },
  'A source has "wakes", "route" and "swarms", and nothing else',
);

const LevelFile = v.strictObject(
  {
    name: v.pipe(
      v.string("Write the name as text"),
      v.trim(),
      v.normalize(),
      v.nonEmpty("Write a name"),
      v.maxLength(20, "Keep the name to 20 characters"),
    ),
    teaches: oneOf(LEVEL_LESSONS),
    vigour: upTo(MOST_VIGOUR),
    sources: listOf(SourceEntry, "sources"),
    amber: listOf(Point, "points", 0),
    ...WebFile.entries,
  },
  'A level has "name", "teaches", "vigour", "sources", "amber", "points" and "lines", and nothing else',
);

export interface Level extends Omit<v.InferOutput<typeof LevelFile>, "name"> {
  readonly file: string;
  /** A built-in level is named by the catalogue, and any other by its file. */
  readonly name: Words;
}

export const readLevel = (source: DataFile): Level => ({ file: source.file, ...readDataFile(LevelFile, source) });
