import { between, pick } from "../../../shared/math/random.ts";
import { grown, heightOf, pointIn, type Rect, widthOf } from "../../../shared/math/rect.ts";
import { type Vec, vec } from "../../../shared/math/vec.ts";
import { tuning } from "../../../shared/sim/tuning.ts";
import { type Pen, picture } from "../../view/paper/picture.ts";
import { oval, placed, starburst, stroke } from "../../view/paper/strokes.ts";
import { onSkyline, paintHedge, paintLand, paintSky, skyline } from "../../view/scenery/landscape.ts";
import { across, along, flanksOf, scattered, sidesOf } from "../../view/scenery/layout.ts";
import { paintRoundTree } from "../../view/scenery/plants.ts";
import type { AmbienceLayer, Scene, SceneCanvas } from "../../view/scenery/scene.ts";
import { box, clipped, cut, fill, LIGHT, SHADE, slab } from "../../view/scenery/shapes.ts";
import { paintBeam } from "../../view/scenery/timber.ts";

const SCREEN: Rect = { left: 0, top: 0, right: tuning.field.width, bottom: tuning.field.height };
const BATTEN = { colour: "#b07a52", thickness: 24, gnarl: 0, overhang: 12 };
const GILT = { base: "#e0a845", bright: "#f6cf6e", deep: "#b57c38" };
const VELVET = { base: "#c4434d", bright: "#d95a5a", deep: "#9c3348" };
const SILHOUETTE = "#4a2c50";
const WING_WIDTH = 154;
const BOARDS_DEPTH = 48;
const BEAM_LENGTH = 160;

interface Layout {
  readonly loft: Rect;
  /** This is the space between the curtains, from the loft to the boards. */
  readonly opening: Rect;
}

/** A low frame is the fly loft, with the stage under it. A tall one is the stage itself. */
function layoutOf(frame: Rect): Layout {
  if (heightOf(frame) > heightOf(SCREEN) / 3) {
    return {
      loft: { ...frame, top: frame.top - 70, bottom: frame.top },
      opening: { ...grown(frame, -60), top: frame.top, bottom: frame.bottom },
    };
  }
  const { left, right } = grown(frame, -WING_WIDTH);
  return { loft: frame, opening: { left, right, top: frame.bottom, bottom: SCREEN.bottom - 114 } };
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

/** Heads from behind: a snail, a moth, a beetle, an ant and a gentleman. */
const AUDIENCE = [
  { stalks: "M-9-16L-17-46M9-16L17-46", crest: "M-24-48a7 7 0 1 0 0-1ZM10-48a7 7 0 1 0 0-1Z" },
  { stalks: "", crest: "M-5-18Q-36-26-32-56Q-6-48-5-18ZM5-18Q36-26 32-56Q6-48 5-18Z" },
  { stalks: "", crest: "M-16-10Q-34-42-8-56Q-18-42-12-36L-4-38L-8-18H8L4-38L12-36Q18-42 8-56Q34-42 16-10Z" },
  { stalks: "M-8-18L-14-44L-32-38M8-18L14-44L32-38", crest: "" },
  { stalks: "M-25-19H25M18-6Q38-12 36-32M-18-6Q-38-12-36-32", crest: "M-15-19L-18-52H18L15-19Z" },
].map(({ stalks, crest }) =>
  picture(100, 130, (pen) => {
    stroke(pen, stalks, SILHOUETTE, 4.5);
    for (const part of [crest, oval(0, 0, 25, 23), slab(-40, 14, 80, 50, 24)]) fill(pen, part, SILHOUETTE);
    stroke(pen, "M-19-9Q-15-17-7-19", "#f6cf6e55", 3);
  }),
);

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
  placed(pen, pointIn(frame, 0.8, 0.24), { turn: -0.4 }, () =>
    fill(pen, "M14-62A64 64 0 1 0 14 62A72 72 0 0 1 14-62Z", "#fff6e01c"),
  );
  const ridge = skyline(canvas, 0.66, 30, 900);
  const castle = pointIn(frame, 0.24, 0).x;
  for (const [offset, height] of [
    [-52, 80],
    [0, 130],
    [50, 96],
  ] as const) {
    placed(pen, vec(castle + offset, ridge(castle) - height), {}, () =>
      fill(pen, "M-27 170V0H-34L0-52L34 0H27V170Z", "#5f5c9c"),
    );
  }
  paintLand(canvas, ridge, "#615e9e");
  const lawn = skyline(canvas, 0.83, 20, 1200);
  for (const at of onSkyline(canvas, lawn, 270)) {
    paintRoundTree(pen, random, at, between(random, [0.55, 0.85]), ["#575592", "#595896", "#5d5c9a"]);
  }
  paintLand(canvas, lawn, "#5b5a98");
  paintHedge(canvas, skyline(canvas, 0.99, 10, 700), 52, ["#565592"]);
}

function paintSandbag(pen: Pen, hook: Vec, drop: number): void {
  placed(pen, hook, {}, () => {
    stroke(pen, `M-9 0V${drop + 200}M9 0V${drop}`, "#6f5c88", 3);
    fill(pen, oval(0, 16, 14), "#6f5c88");
    fill(pen, oval(0, 16, 4), "#5a4a78");
    cut(pen, `M1 ${drop - 6}h16l-3 10q16 14 13 36q-18 8-36 0q-3-22 13-36Z`, "#6f5c88", 4);
  });
}

function paintLoft(canvas: SceneCanvas, loft: Rect): void {
  const { pen, random } = canvas;
  clipped(pen, box(loft), () => {
    fill(pen, box(loft), "#5f4f7e");
    for (const at of across(loft, loft.top, 218)) {
      const truss = `M${at.x} ${loft.bottom}l109 ${-heightOf(loft)}l109 ${heightOf(loft)}`;
      stroke(pen, truss, "#574874", 22);
      stroke(pen, truss, "#6a5784", 14);
      if (at.x > loft.left) paintSandbag(pen, vec(at.x, at.y + 14), heightOf(loft) * between(random, [0.28, 0.42]));
    }
  });
  for (const [from, to] of sidesOf(loft)) paintBeam(canvas, from, to, BATTEN);
  for (const y of [loft.top, loft.bottom]) {
    for (const at of across(grown(loft, -109), y, 218)) {
      placed(pen, at, {}, () => stroke(pen, "M-9-12l4 24M-2-12l4 24M5-12l4 24", "#dcc093", 4.5));
    }
  }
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
  for (const at of across(grown(frame, -60), bottom - 2, 148)) {
    placed(pen, at, {}, () => {
      for (const glow of [54, 38]) fill(pen, oval(0, -18, glow, glow * 0.5), "#ffe9a840");
      fill(pen, oval(0, -21, 11), "#fff3c8");
      cut(pen, "M-12 2L-23-12Q-20-22-10-18Q0-26 10-18Q20-22 23-12L12 2Z", GILT.deep, 2);
      stroke(pen, "M-6-1L-11-13M0-1V-16M6-1L11-13", GILT.bright, 2.5);
    });
  }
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

function paintValance({ pen, field }: SceneCanvas, loft: Rect): void {
  const span = grown(loft, 70);
  const hem = loft.top - 26;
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

/** The stalls are seen only when the stage is high on the screen. The front row is among the moving parts. */
function paintStalls({ pen, random, field }: SceneCanvas, top: number): void {
  for (let y = top, row = 0; y < field.bottom; y += 84, row++) {
    for (const seat of across(grown(field, (row % 2) * 48), y, 96)) {
      placed(pen, seat, { size: 0.8 }, () => pick(random, AUDIENCE).paint(pen));
      cut(pen, slab(seat.x - 44, y + 24, 88, 90, 24), VELVET.deep, -4);
      stroke(pen, `M${seat.x - 24} ${y + 34}h48`, LIGHT, 5);
    }
  }
}

function sweepSpotlights({ frame, seconds, draw }: AmbienceLayer): void {
  const { opening } = layoutOf(frame);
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
    const { loft, opening } = layoutOf(frame);
    const apron = opening.bottom + BOARDS_DEPTH;
    paintAuditorium(canvas);
    clipped(pen, box({ ...opening, left: frame.left - 10, right: frame.right + 10 }), () =>
      paintBackcloth({ ...canvas, frame: opening }),
    );
    paintBoards(canvas, { ...opening, top: opening.bottom, bottom: apron });
    for (const { x, inward } of flanksOf(frame)) {
      placed(pen, vec(x, opening.top), { facing: inward }, () =>
        paintCurtain(pen, opening.left - frame.left - 4, heightOf(opening) + 14),
      );
    }
    paintValance(canvas, loft);
    for (const { x, inward } of flanksOf(frame)) {
      placed(pen, vec(x, loft.top - 40), { facing: inward }, () => paintColumn(pen, opening.bottom - loft.top + 66));
    }
    paintLoft(canvas, loft);
    paintStalls(canvas, apron + 76);
  },
  animate(air) {
    sweepSpotlights(air);
    across(SCREEN, SCREEN.bottom - 12, 84).forEach(({ x, y }, seat) => {
      const beat = air.seconds * (1.6 + (seat % 3) * 0.35) + seat * 2.4;
      const art = AUDIENCE[(seat * 3 + Math.floor(seat / 5)) % AUDIENCE.length];
      const placement = { rotation: 0.07 * Math.sin(beat / 2), scale: 0.9 + (seat % 4) * 0.07 };
      if (art) air.draw(art, vec(x, y + 4 * Math.sin(beat)), placement);
    });
  },
};
