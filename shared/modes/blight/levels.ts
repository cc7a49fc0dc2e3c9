// The captain chooses among the built-in levels and any that were brought. Built-in ones that have been won are remembered.

import * as v from "valibot";
import { isSound, readDataFile } from "../../content/data-file.ts";
import type { Drawing } from "../../content/webs/web-file.ts";
import { msg } from "../../words/message.ts";
import type { Options, RecordFormat } from "../mode.ts";
import { idOfDrawing, nameOfDrawing, wholeParam } from "../offers.ts";
import { backdropOf, LevelFile, problemsOfLevel } from "./level-file.ts";
import { LEVEL_PICTURES } from "./level-pictures.ts";
import one from "./levels/1.json" with { type: "json" };
import two from "./levels/2.json" with { type: "json" };
import three from "./levels/3.json" with { type: "json" };
import four from "./levels/4.json" with { type: "json" };
import five from "./levels/5.json" with { type: "json" };
import { type BlightState, isCleared } from "./state.ts";

export const LEVELS = [
  { data: one, name: msg("blight.level.cabbage-row") },
  { data: two, name: msg("blight.level.bean-poles") },
  { data: three, name: msg("blight.level.slug-alley") },
  { data: four, name: msg("blight.level.midge-marsh") },
  { data: five, name: msg("blight.level.compost-keep") },
].map(({ data, name }, index) => {
  const file = `shared/modes/blight/levels/${index + 1}.json`;
  return { file, name, web: readDataFile(LevelFile, { file, data }) };
});

export type LevelsWon = readonly number[];

export const levelsWon: RecordFormat<BlightState, LevelsWon> = {
  key: "blight-levels-won",
  version: 1,
  schema: v.array(v.number()),
  empty: [],
  after: (won, { mode }) =>
    isCleared(mode) && mode.level.number !== null ? [...new Set([...won, mode.level.number])] : won,
};

export interface BlightOptions {
  /** Levels are numbered from 1. */
  readonly level: number;
  /** It is played in that level's place, against its backdrop. */
  readonly drawn: LevelFile | null;
}

export const optionsForLevel = (drawn: LevelFile): BlightOptions => ({ level: backdropOf(drawn), drawn });

const isLevel = (web: Drawing): web is LevelFile => web.mode === "blight";

export const blightOptions: Options<BlightOptions, LevelsWon> = {
  schema: v.partial(
    v.object({
      level: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LEVELS.length)),
      drawn: v.nullable(v.pipe(LevelFile, v.check(isSound(problemsOfLevel)))),
    }),
  ),
  settle: ({ level, drawn = null }, { record }) => ({ drawn, level: level ?? firstNotWon(record) ?? LEVELS.length }),
  offers: ({ level: chosen, drawn }, { record: won, webs = [] }) => [
    {
      id: "level",
      title: msg("blight.level"),
      knot: drawn
        ? {}
        : {
            title: msg("blight.level.sign", { level: chosen, isWon: won.includes(chosen) }),
            shown: LEVELS[chosen - 1]?.name,
          },
      choices: [
        ...LEVELS.map(({ name, web }, index) => {
          const level = index + 1;
          return {
            id: String(level),
            label: msg("blight.level.choice", { level, name, isWon: won.includes(level) }),
            picture: LEVEL_PICTURES[index],
            drawing: web,
            isChosen: !drawn && level === chosen,
            sets: { level, drawn: null },
          };
        }),
        ...webs.filter(isLevel).map((web) => ({
          id: idOfDrawing(web),
          label: nameOfDrawing(web),
          drawing: web,
          isChosen: drawn !== null && idOfDrawing(drawn) === idOfDrawing(web),
          sets: optionsForLevel(web),
        })),
      ],
    },
  ],
  address: { level: wholeParam(1, LEVELS.length, (level) => ({ level })) },
};

const firstNotWon = (won: LevelsWon): number | undefined =>
  LEVELS.map((_, index) => index + 1).find((level) => !won.includes(level));
