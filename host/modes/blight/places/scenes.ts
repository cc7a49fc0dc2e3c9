import type { Scene } from "../../../view/scenery/scene.ts";
import { beanPoles } from "./bean-poles.ts";
import { cabbageRow } from "./cabbage-row.ts";
import { compostKeep } from "./compost-keep.ts";
import { midgeMarsh } from "./midge-marsh.ts";
import { slugAlley } from "./slug-alley.ts";

/** They are in the order of the levels. */
const SCENES = [cabbageRow, beanPoles, slugAlley, midgeMarsh, compostKeep];

export const sceneOfLevel = (number: number): Scene => SCENES[number - 1] ?? cabbageRow;
