import type { Arena } from "../../sim/game.ts";

/** A place that is only a backdrop and a tune. The mode weaves the web. */
export const scenery = (id: string, name: string): Arena => ({ id, name, twist: "", weave() {} });
