import * as v from "valibot";
import { depthInside } from "../../../math/rect.ts";
import { vec } from "../../../math/vec.ts";
import type { DataFile } from "../../data-file.ts";
import { readDataFile } from "../../data-file.ts";
import { Pair, WebFile } from "../../webs/web-file.ts";
import { SHARED_LAYOUT } from "../together/field.ts";
import { blightTuning } from "./tuning.ts";

const { left, top, right, bottom } = SHARED_LAYOUT.frame;
const PESTS = Object.keys(blightTuning.pests) as (keyof typeof blightTuning.pests)[];
export const LEVEL_LESSONS = ["spitter", "wall", "slug", "midge", "mortar"] as const;

const Point = v.pipe(
  Pair,
  v.transform(([x, y]) => vec(x, y)),
  v.check(
    (point) => depthInside(SHARED_LAYOUT.frame, point) >= 0,
    `Keep it from [${left}, ${top}] to [${right}, ${bottom}]`,
  ),
);
const positive = (fix: string) => v.pipe(v.number(fix), v.gtValue(0, fix));
const listOf = <Item extends v.GenericSchema>(item: Item, what: string, least = 1) =>
  v.pipe(v.array(item, `Write a list of ${what}`), v.minLength(least, `List at least one of the ${what}`));

const Swarm = v.strictObject(
  { pest: v.picklist(PESTS, `Use one of: ${PESTS.join(", ")}`), count: positive("Write a count above 0") },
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
    name: v.pipe(v.string("Write the name as text"), v.maxLength(20, "Keep the name to 20 characters")),
    teaches: v.picklist(LEVEL_LESSONS, `Use one of: ${LEVEL_LESSONS.join(", ")}`),
    vigour: positive("Write a number above 0; 1 is ordinary"),
    sources: listOf(SourceEntry, "sources"),
    amber: listOf(Point, "points", 0),
    ...WebFile.entries,
  },
  'A level has "name", "teaches", "vigour", "sources", "amber", "points" and "lines", and nothing else',
);

export type Level = v.InferOutput<typeof LevelFile> & { readonly file: string };

export const readLevel = (source: DataFile): Level => ({ file: source.file, ...readDataFile(LevelFile, source) });
