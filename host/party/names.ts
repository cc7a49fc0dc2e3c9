import { distinctName } from "../../shared/protocol/names.ts";

const CHEERFUL_NAMES = [
  "Pickle",
  "Noodle",
  "Biscuit",
  "Mango",
  "Waffle",
  "Pepper",
  "Sprout",
  "Toffee",
  "Bubbles",
  "Crumpet",
  "Jelly",
  "Peanut",
  "Muffin",
  "Ziggy",
  "Pudding",
  "Doodle",
  "Nacho",
  "Pompom",
  "Turnip",
  "Fudge",
  "Wobble",
  "Pretzel",
  "Popcorn",
  "Squiggle",
];

export function cheerfulName(taken: readonly string[]): string {
  const free = CHEERFUL_NAMES.filter((name) => !taken.includes(name));
  return distinctName(free[Math.floor(Math.random() * free.length)] ?? "Spider", taken);
}
