import { sumOf } from "../../../math/scalar.ts";
import { ticks } from "../../../sim/tuning.ts";
import type { World } from "../../../sim/world.ts";
import { shopTuning } from "./tuning.ts";

/** Each adds one rule, and the rules of those before it stay. */
export const STAGES = [
  { rule: "shoo", name: "Shoo!", seconds: 30 },
  { rule: "dash", name: "Dash", seconds: 40 },
  { rule: "smash", name: "Smash", seconds: 35 },
  { rule: "crowd", name: "Kids and hoarders", seconds: 35 },
  { rule: "sale", name: "Reverse sale", seconds: 35 },
  { rule: "gadgets", name: "Belts and gadgets", seconds: 40 },
  { rule: "rush", name: "Rush hour", seconds: Infinity },
] as const;

export type Rule = (typeof STAGES)[number]["rule"];

const STARTS = Object.fromEntries(
  STAGES.map(({ rule }, index) => [rule, ticks(sumOf(STAGES.slice(0, index), ({ seconds }) => seconds))]),
) as Record<Rule, number>;

export const startOf = (rule: Rule): number => STARTS[rule];

export const holds = ({ tick }: World, rule: Rule): boolean => tick >= startOf(rule);

/** From 0. */
export const stageOf = (world: World): number => STAGES.filter(({ rule }) => holds(world, rule)).length - 1;

/** How many times rush hour has added its first crowd again. */
export const rushOf = ({ tick }: World): number =>
  Math.max(0, tick - startOf("rush")) / ticks(shopTuning.rushDoublingSeconds);
