import { widthOf } from "../../../../shared/math/rect.ts";
import { scale, towards, vec } from "../../../../shared/math/vec.ts";
import type { Level } from "../../../../shared/modes/blight/level-file.ts";
import { LEVELS } from "../../../../shared/modes/blight/levels.ts";
import { SHARED_LAYOUT } from "../../../../shared/modes/together/field.ts";
import { angleOf } from "../../../view/frame.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { along } from "../../../view/scenery/layout.ts";
import type { Scene, SceneCanvas } from "../../../view/scenery/scene.ts";
import { beanPoles } from "./bean-poles.ts";
import { cabbageRow } from "./cabbage-row.ts";
import { compostKeep } from "./compost-keep.ts";
import { midgeMarsh } from "./midge-marsh.ts";
import type { Place } from "./place.ts";
import { slugAlley } from "./slug-alley.ts";

/** They are in the order of the levels. */
const PLACES = [cabbageRow, beanPoles, slugAlley, midgeMarsh, compostKeep];
const TRAIL_STEP = 38;

export const sceneOfLevel = memoize((number: number): Scene => {
  const [place = cabbageRow, level] = [PLACES[number - 1], LEVELS[number - 1]];
  return {
    paint(canvas) {
      place.paint(canvas);
      if (level) paintTrails(canvas, place, level);
    },
    animate: place.animate,
  };
});

function paintTrails(canvas: SceneCanvas, place: Place, { sources, points }: Level): void {
  const shrink = widthOf(canvas.field) / widthOf(SHARED_LAYOUT.field);
  const nest = points.nest ? [vec(...points.nest)] : [];
  for (const { route } of sources) {
    const stops = [...route, ...nest].map((stop) => scale(stop, shrink));
    for (const [index, from] of stops.entries()) {
      const to = stops[index + 1];
      if (!to) continue;
      for (const at of along(from, to, TRAIL_STEP).slice(1)) place.paintTrail(canvas, at, angleOf(towards(from, to)));
    }
  }
}
