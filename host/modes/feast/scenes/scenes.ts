import type { ArenaId } from "../../../../shared/content/catalogue.ts";
import type { Scene } from "../../../view/scenery/scene.ts";
import { desert } from "./desert.ts";
import { forest } from "./forest.ts";
import { orchard } from "./orchard.ts";
import { pond } from "./pond.ts";
import { windowsill } from "./windowsill.ts";

export const SCENES: Readonly<Record<ArenaId, Scene>> = { windowsill, pond, desert, forest, orchard };
