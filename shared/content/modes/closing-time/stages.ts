import { sumOf } from "../../../math/scalar.ts";
import { ticks } from "../../../sim/tuning.ts";
import type { World } from "../../../sim/world.ts";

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

export function startOf(rule: Rule): number {
  const before = STAGES.slice(
    0,
    STAGES.findIndex((stage) => stage.rule === rule),
  );
  return ticks(sumOf(before, ({ seconds }) => seconds));
}

const STARTS = Object.fromEntries(STAGES.map(({ rule }) => [rule, startOf(rule)])) as Record<Rule, number>;

export const holds = ({ tick }: World, rule: Rule): boolean => tick >= STARTS[rule];

/** From 0. */
export const stageOf = (world: World): number => STAGES.findLastIndex(({ rule }) => holds(world, rule));
