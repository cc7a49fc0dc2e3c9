import type { Shape } from "../../../shared/art/shape.ts";
import { say } from "../../../shared/browser/say.ts";
import { vec } from "../../../shared/math/vec.ts";
import { type Gaze, SIGNS } from "../../../shared/modes/statues/owl.ts";
import { OWL_BODY, OWL_HEADS, OWL_PUPILS, OWL_WING } from "../../../shared/modes/statues/owl-shapes.ts";
import { BLACK, fontOf, GOLD, GOOD, INK, PAPER, teamLook } from "../../view/paper/palette.ts";
import { memoize, type Picture, picture } from "../../view/paper/picture.ts";
import { oval, paintShapes, placed, shape, starburst, stroke } from "../../view/paper/strokes.ts";

export const OWL_SIZE = 3;

/** `middle` is the height in the drawing that the picture is centred on. */
const owlPart = (width: number, height: number, shapes: readonly Shape[], middle = 0) => ({
  ...picture(width * OWL_SIZE, height * OWL_SIZE, (pen) =>
    placed(pen, vec(0, -middle * OWL_SIZE), { size: OWL_SIZE }, () => paintShapes(pen, shapes)),
  ),
  middle,
});

export const BODY = owlPart(208, 170, OWL_BODY, 110);
export const WING = owlPart(92, 168, OWL_WING, -68);
export const PUPILS = owlPart(138, 50, OWL_PUPILS, 6);
export const head = memoize((gaze: Gaze) => owlPart(212, 172, OWL_HEADS[gaze]));

export const MENACE = picture(460, 460, (pen) => shape(pen, starburst(17, 228, 165), BLACK, 0));

const SIGN_COLOURS = { hiding: GOOD, peeking: GOLD, looking: "#fff" };

export const sign = memoize((gaze: Gaze) =>
  picture(440, 150, (pen) => {
    const fillStyle = SIGN_COLOURS[gaze];
    Object.assign(pen, { font: fontOf(112), textAlign: "center", lineWidth: 22, strokeStyle: BLACK, fillStyle });
    pen.strokeText(say(SIGNS[gaze]), 0, 38, 410);
    pen.fillText(say(SIGNS[gaze]), 0, 38, 410);
  }),
);

const CLOTH = "M-40-56Q0-50 50-18Q0 14-40 20Z";
/** From the foot of a flag's pole to the middle of its picture, and to the top of the pole. */
export const FLAG = { middle: vec(40, -54), top: vec(0, -108) };

export const flag = memoize(
  (team: string): Picture =>
    picture(112, 128, (pen) => {
      const { colour, shape: mark } = teamLook(team);
      stroke(pen, CLOTH, "#fff", 11);
      shape(pen, CLOTH, colour, 4);
      stroke(pen, "M-40-54V54", INK, 14);
      stroke(pen, "M-40-54V54", PAPER, 7);
      placed(pen, vec(-9, -18), { size: 1.6 }, () => shape(pen, mark, "#fff", 1.5));
    }),
);

export const ALARM = picture(40, 76, (pen) => {
  shape(pen, "M-13-33H13L7 10H-7Z", "#fff", 5);
  shape(pen, oval(0, 25, 9), "#fff", 5);
});

export const PLINTH = picture(116, 64, (pen) => {
  shape(pen, "M-36-14H36V16H-36Z", "#cfcbd6");
  stroke(pen, "M-20-8V10M0-8V10M20-8V10", "#9c96ab", 4);
  shape(pen, "M-48-27H48V-12H-48ZM-53 14H53V28H-53Z", "#ece9f0");
});

/** It is stretched from the owl's eye to whoever has moved. */
export const BOLT = picture(400, 90, (pen) => {
  const path = "M-194 0L-92-34L-98-8L10-38L2-8L112-34L104-10L194 0L88 34L96 8L-10 38L-2 8L-112 34L-104 10Z";
  stroke(pen, path, "#fff", 8);
  shape(pen, path, BLACK, 0);
});
