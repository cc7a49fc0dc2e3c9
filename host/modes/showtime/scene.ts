import { between, pick } from "../../../shared/math/random.ts";
import { grown, heightOf, pointIn, type Rect, widthOf } from "../../../shared/math/rect.ts";
import { vec } from "../../../shared/math/vec.ts";
import { tuning } from "../../../shared/sim/tuning.ts";
import { type Pen, picture } from "../../view/paper/picture.ts";
import { oval, placed, starburst, stroke } from "../../view/paper/strokes.ts";
import { onSkyline, paintHedge, paintLand, paintSky, skyline } from "../../view/scenery/landscape.ts";
import { across, along, flanksOf, scattered } from "../../view/scenery/layout.ts";
import { paintRoundTree } from "../../view/scenery/plants.ts";
import type { AmbienceLayer, Scene, SceneCanvas } from "../../view/scenery/scene.ts";
import { box, clipped, cut, fill, LIGHT, SHADE, slab } from "../../view/scenery/shapes.ts";
import { paintBeam } from "../../view/scenery/timber.ts";
import { GUESTS, guestPicture } from "./art/audience.ts";
import { orbWeb } from "./orb-web.ts";

const SCREEN: Rect = { left: 0, top: 0, right: tuning.field.width, bottom: tuning.field.height };
const BATTEN = { colour: "#b07a52", thickness: 24, gnarl: 0, overhang: 12 };
const GILT = { base: "#c9955a", bright: "#dcb070", deep: "#ab7850" };
const VELVET = { base: "#94405e", bright: "#a44d68", deep: "#7c3454" };
const WING_WIDTH = 154;
const BOARDS_DEPTH = 48;
const BEAM_LENGTH = 160;

/** A low frame is the top of the stage, where the show's web hangs. A tall one is the stage itself, as in the lobby. */
const isWholeStage = (frame: Rect): boolean => heightOf(frame) > heightOf(SCREEN) / 3;

/** The space between the curtains, from the batten to the boards. */
function openingOf(frame: Rect): Rect {
  const { left, right } = grown(frame, isWholeStage(frame) ? -60 : -WING_WIDTH);
  return { left, right, top: frame.top, bottom: isWholeStage(frame) ? frame.bottom : SCREEN.bottom - 114 };
}

/** It shines down from the origin. Nested cones soften its sides. */
const SPOTLIGHT = picture(84, BEAM_LENGTH * 2, (pen) => {
  const glow = pen.createLinearGradient(0, 0, 0, BEAM_LENGTH);
  glow.addColorStop(0, "#fff0c838");
  glow.addColorStop(0.7, "#fff0c820");
  glow.addColorStop(1, "#fff0c800");
  pen.fillStyle = glow;
  for (let spread = 40; spread > 20; spread -= 3) {
    pen.fill(new Path2D(`M-2 0H2L${spread} ${BEAM_LENGTH}H${-spread}Z`));
  }
});

function paintAuditorium({ pen, field }: SceneCanvas): void {
  fill(pen, box(field), "#7c3a56");
  for (const { x } of across(field, 0, 72)) {
    fill(pen, slab(x - 16, field.top, 32, heightOf(field)), "#86425c");
    for (const at of along(vec(x, field.top), vec(x, field.bottom), 72)) {
      placed(pen, at, {}, () => fill(pen, starburst(4, 10, 4), "#a9626a"));
    }
  }
}

function paintBackcloth(canvas: SceneCanvas): void {
  const { pen, random, frame } = canvas;
  paintSky(canvas, ["#5b5c9c", "#6060a0", "#6663a3", "#6d66a5"], 0.7);
  for (const at of scattered(random, { ...frame, bottom: pointIn(frame, 0, 0.5).y }, 170)) {
    placed(pen, at, { size: between(random, [0.6, 1.2]) }, () => fill(pen, starburst(4, 12, 4), "#fff6e012"));
  }
  const ridge = skyline(canvas, 0.7, 30, 900);
  paintLand(canvas, ridge, "#615e9e");
  const lawn = skyline(canvas, 0.83, 20, 1200);
  for (const at of onSkyline(canvas, lawn, 270)) {
    paintRoundTree(pen, random, at, between(random, [0.55, 0.85]), ["#575592", "#595896", "#5d5c9a"]);
  }
  paintLand(canvas, lawn, "#5b5a98");
  paintHedge(canvas, skyline(canvas, 0.99, 10, 700), 52, ["#565592"]);
}

/** It is bright in the rigging, and fades on its way down to the `floor`, so that the play stands out. */
function paintOrbWeb(pen: Pen, rigging: Rect, floor: number): void {
  const light = pen.createLinearGradient(0, rigging.top, 0, floor);
  light.addColorStop(0.18, "#ffffffd0");
  light.addColorStop(0.36, "#ffffff48");
  light.addColorStop(1, "#ffffff14");
  Object.assign(pen, { strokeStyle: light, lineWidth: 4 });
  pen.stroke(orbWeb(pointIn(rigging, 0.5, 0.62)));
}

function paintBoards({ pen, field, frame }: SceneCanvas, { top, bottom }: Rect): void {
  const boards = { ...grown(frame, 90), top, bottom };
  const middle = pointIn(frame, 0.5, 0).x;
  fill(pen, box({ ...field, top: bottom }), "#94566a");
  cut(pen, box({ ...boards, bottom: bottom + 20 }, 6), "#a86a48", 8);
  fill(pen, box(boards), "#c98f5a");
  clipped(pen, box(boards), () => {
    for (const { x } of across(boards, top, 64))
      stroke(pen, `M${x} ${top}L${x + (x - middle) * 0.07} ${bottom}`, SHADE, 3);
    fill(pen, box({ ...boards, bottom: top + 10 }), SHADE);
  });
  stroke(pen, `M${boards.left} ${bottom}H${boards.right}`, GILT.base, 7);
}

/** It hangs from the origin, with its leading edge `width` to the right. */
function paintCurtain(pen: Pen, width: number, drop: number): void {
  const tie = drop * 0.64;
  const hang = (share: number): string =>
    `${width * share} 0C${width * share} ${tie * 0.6} ${width * share * 0.8} ${tie * 0.9} ${width * share * 0.4} ${tie}` +
    `Q${width * share * 0.75} ${tie + 80} ${width * share * 0.8} ${drop}`;
  const cloth = new Path2D(`M-20 0L${hang(1)}Q${width * 0.4} ${drop + 14} -20 ${drop}Z`);
  cut(pen, cloth, VELVET.base, 6);
  clipped(pen, cloth, () => {
    for (const share of [0.14, 0.42, 0.7]) {
      stroke(pen, `M${hang(share + 0.12)}`, VELVET.bright, width * 0.08);
      stroke(pen, `M${hang(share)}`, VELVET.deep, width * 0.06);
    }
    stroke(pen, `M${hang(1)}`, GILT.base, 12);
  });
  placed(pen, vec(width * 0.4, tie), {}, () => {
    stroke(pen, `M4-2Q${-width * 0.2} 16 ${-width * 0.45}-10M2 2V34`, GILT.bright, 8);
    cut(pen, "M2 28Q13 30 10 42L15 68H-11L-6 42Q-9 30 2 28Z", GILT.base, 3);
  });
}

function paintColumn(pen: Pen, height: number): void {
  cut(pen, slab(-66, 0, 62, height), GILT.base, 6);
  for (const x of [-52, -35, -18]) {
    stroke(pen, `M${x} 50V${height - 50}`, GILT.deep, 6);
    stroke(pen, `M${x + 5} 50V${height - 50}`, GILT.bright, 3);
  }
  for (const y of [0, height / 2 - 17, height - 34]) {
    cut(pen, slab(-74, y, 78, 34, 10), GILT.bright, 4);
    placed(pen, vec(-35, y + 17), {}, () => fill(pen, starburst(8, 14, 8), GILT.deep));
  }
}

function paintValance({ pen, field }: SceneCanvas, frame: Rect): void {
  const span = grown(frame, 70);
  const hem = frame.top - 26;
  cut(pen, box({ ...grown(span, 16), top: field.top, bottom: hem + 14 }), VELVET.deep);
  const hooks = across(span, 30, 190);
  const width = widthOf(span) / (hooks.length - 1);
  const swag = (sag: number): string => `M0 0C0 ${sag * 1.33} ${width} ${sag * 1.33} ${width} 0`;
  for (const hook of hooks.slice(0, -1)) {
    placed(pen, hook, {}, () => {
      const sag = hem - hook.y;
      cut(pen, swag(sag), VELVET.base);
      for (const share of [0.3, 0.62]) stroke(pen, swag(sag * share), VELVET.bright, 9);
      stroke(pen, swag(sag), GILT.base, 7);
    });
  }
  cut(pen, box({ ...grown(span, 16), top: field.top, bottom: 34 }), GILT.base);
  for (const { x, y } of across(span, 17, 38)) cut(pen, oval(x, y, 11, 8), GILT.bright, 2);
  for (const hook of hooks) placed(pen, hook, {}, () => cut(pen, starburst(8, 22, 14), GILT.bright, 3));
}

function paintStalls({ pen, random, field }: SceneCanvas, top: number): void {
  for (let y = top, row = 0; y < field.bottom; y += 84, row++) {
    for (const seat of across(grown(field, (row % 2) * 48), y, 96)) {
      placed(pen, seat, { size: 0.8 }, () => guestPicture(pick(random, GUESTS))("seated").paint(pen));
      cut(pen, slab(seat.x - 44, y + 24, 88, 90, 24), VELVET.deep, -4);
      stroke(pen, `M${seat.x - 24} ${y + 34}h48`, LIGHT, 5);
    }
  }
}

/** In a show the only light is the star's. */
function sweepSpotlights({ frame, seconds, draw }: AmbienceLayer): void {
  if (!isWholeStage(frame)) return;
  const opening = openingOf(frame);
  for (const share of [0.2, 0.5, 0.8]) {
    const rotation = (share - 0.5) * 0.7 + 0.3 * Math.sin(seconds * 0.22 + share * 8);
    draw(SPOTLIGHT, pointIn(opening, share, 0), {
      rotation,
      scale: (heightOf(opening) * 1.1) / BEAM_LENGTH,
      alpha: 0.12,
    });
  }
}

export const theatre: Scene = {
  paint(canvas) {
    const { pen, frame } = canvas;
    const opening = openingOf(frame);
    const apron = opening.bottom + BOARDS_DEPTH;
    paintAuditorium(canvas);
    clipped(pen, box({ ...opening, left: frame.left - 10, right: frame.right + 10 }), () => {
      paintBackcloth({ ...canvas, frame: opening });
      if (!isWholeStage(frame)) paintOrbWeb(pen, frame, opening.bottom);
    });
    paintBoards(canvas, { ...opening, top: opening.bottom, bottom: apron });
    for (const { x, inward } of flanksOf(frame)) {
      placed(pen, vec(x, opening.top), { facing: inward }, () =>
        paintCurtain(pen, opening.left - frame.left - 4, heightOf(opening) + 14),
      );
    }
    paintValance(canvas, frame);
    paintBeam(canvas, pointIn(frame, 0, 0), pointIn(frame, 1, 0), BATTEN);
    for (const { x, inward } of flanksOf(frame)) {
      placed(pen, vec(x, frame.top - 40), { facing: inward }, () => paintColumn(pen, opening.bottom - frame.top + 66));
    }
    if (isWholeStage(frame)) paintStalls(canvas, apron + 76);
  },
  animate: sweepSpotlights,
};
