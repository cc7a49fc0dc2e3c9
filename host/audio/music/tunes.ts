import { allotment, pantry, theatre } from "./tunes/cooperative.ts";
import { desert, forest, orchard, pond, windowsill } from "./tunes/feast.ts";
import type { Tune } from "./tunes/tune.ts";

const TUNES: Readonly<Record<string, Tune>> = { windowsill, pond, desert, forest, orchard, allotment, theatre, pantry };

export const tuneFor = (arena: string): Tune => TUNES[arena] ?? windowsill;
