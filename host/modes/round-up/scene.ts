import { between, pick } from "../../../shared/math/random.ts";
import { centreOf, grown } from "../../../shared/math/rect.ts";
import { roundUpTuning } from "../../../shared/modes/round-up/tuning.ts";
import { picture } from "../../view/paper/picture.ts";
import { oval, stroke } from "../../view/paper/strokes.ts";
import { flutterDown } from "../../view/scenery/ambience.ts";
import { around, nudged, scattered, sidesOf } from "../../view/scenery/layout.ts";
import { paintFlower, paintStone, paintTuft } from "../../view/scenery/plants.ts";
import type { Scene } from "../../view/scenery/scene.ts";
import { blob, box, cut, fill, SHADE } from "../../view/scenery/shapes.ts";
import { paintBeam } from "../../view/scenery/timber.ts";

const RAIL = { colour: "#a56f48", thickness: 34, gnarl: 3, overhang: 46 };
const STRAW = picture(36, 20, (pen) => stroke(pen, "M-14 4Q0-6 14-2", "#e8d29a", 3));

/** A dusty corral, seen from above. It has no green in it, so that the aphids are all that is green. */
export const corral: Scene = {
  paint(canvas) {
    const { pen, random, field, frame } = canvas;
    const { x, y } = centreOf(frame);
    const { across, down } = roundUpTuning.pasture;
    fill(pen, box(field), "#d2b06c");
    for (const at of around(grown(frame, 70), 56))
      paintTuft(pen, nudged(random, at, 22), { size: between(random, [0.6, 1]) }, pick(random, ["#b8994f", "#e2c785"]));
    for (const at of around(grown(frame, 68), 330))
      paintFlower(pen, nudged(random, at, 12), { size: 1.1 }, "#fbe9c0", "#a56f48");
    fill(pen, box(frame), "#8f7660");
    cut(pen, oval(x, y, across + 40, down + 40), "#9c8468", -4, "#3b24330d");
    for (const at of scattered(random, grown(frame, -70), 260)) fill(pen, blob(random, at, 90, 46), "#fff6e00a");
    for (const at of scattered(random, grown(frame, -40), 230)) paintTuft(pen, at, { size: 0.6 }, "#3b243314");
    for (const at of around(grown(frame, 64), 410)) paintStone(pen, random, nudged(random, at, 14), 17, "#b3a08c");
    const fence = grown(frame, 15);
    for (const [from, to] of sidesOf(fence)) paintBeam(canvas, from, to, RAIL);
    for (const post of around(fence, 290)) {
      cut(pen, oval(post.x, post.y, 24), "#c48f5e");
      stroke(pen, oval(post.x, post.y, 12), SHADE, 3);
    }
  },
  animate: (air) => flutterDown(air, STRAW, 5),
};
