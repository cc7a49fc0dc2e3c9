// Scenery that takes part in the play. Unlike the backdrop it is outlined, as all that can be touched is.
import { between, createRandom } from "../../../shared/math/random.ts";
import { scale, vec } from "../../../shared/math/vec.ts";
import { atAngle } from "../frame.ts";
import { INK, PAPER, teamLook } from "../looks/palette.ts";
import { oval, shape, stroke } from "../looks/strokes.ts";
import { family, type Pen, type Picture, picture } from "../picture.ts";
import { TURN } from "./layout.ts";
import { clipped, cut, fill, LIGHT, placed, puff, SHADE } from "./paper.ts";
import { paintFlower } from "./plants.ts";

const CENTRE = vec(0, 0);

function radially(pen: Pen, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) placed(pen, CENTRE, { turn: (index / count) * TURN }, () => paint(index));
}

function outlinedCut(pen: Pen, path: Path2D, colour: string): void {
  cut(pen, path, colour, 6, "#3b243338");
  stroke(pen, path);
}

export const LILY_PAD = picture(78, 78, (pen) => {
  const pad = new Path2D("M8-7L28-13A31 31 0 1 1 16-26.5Z");
  cut(pen, pad, "#6fb865", 4);
  clipped(pen, pad, () => {
    stroke(pen, pad, "#92d078", 9);
    radially(pen, 7, () => stroke(pen, "M0 6V22", "#559e58", 2.2));
  });
  stroke(pen, pad, "#2f6b4f", 2.5);
});

/** A barrel cactus from above, whose ribs lead the eye to the knot. */
export const CACTUS = picture(132, 132, (pen) => {
  const ribs = 10;
  const body = new Path2D();
  body.moveTo(45, 0);
  for (let rib = 1; rib <= ribs; rib++) {
    const [crest, groove] = [scale(atAngle(((rib - 0.5) / ribs) * TURN), 59), scale(atAngle((rib / ribs) * TURN), 45)];
    body.quadraticCurveTo(crest.x, crest.y, groove.x, groove.y);
  }
  outlinedCut(pen, body, "#4f9e66");
  radially(pen, ribs, () => {
    fill(pen, "M0-6Q-15-34-6-45Q0-50 6-45Q15-34 0-6Z", "#74bd76");
    stroke(pen, "M0-48V-58M0-48l-6-7M0-48l6-7", INK, 4);
    stroke(pen, "M0-48V-58M0-48l-6-7M0-48l6-7M-3-35l3 4l3-4", PAPER, 1.8);
  });
  paintFlower(pen, vec(25, -27), { size: 0.75 }, "#ff9fb4");
});

/** A stump from above. The hollow is 32 in radius, and warm so that a portrait shows on it. */
export const TREE = picture(156, 156, (pen) => {
  const random = createRandom(3);
  radially(pen, 5, (index) =>
    placed(pen, CENTRE, { turn: 0.3 + 0.12 * (index % 2) }, () =>
      outlinedCut(pen, new Path2D("M-24-46Q-12-54-9-64Q0-73 8-64Q12-54 24-46Z"), "#86583e"),
    ),
  );
  outlinedCut(pen, puff(random, CENTRE, 60, 60, 17), "#966445");
  shape(pen, oval(0, 0, 46), "#e6bd84", 2.5);
  stroke(pen, oval(0, 0, 39), "#c99a62", 2.5);
  stroke(pen, "M-44-13l10 3M26 38l-5-8M30-35l-6 7", "#966445", 2.5);
  shape(pen, oval(0, 0, 32), "#7a4f3e", 0);
  clipped(pen, oval(0, 0, 32), () => fill(pen, oval(4, 7, 31), "#a87a56"));
  stroke(pen, oval(0, 0, 32), INK, 2.5);
  for (const turn of [-0.9, 0.1]) {
    placed(pen, vec(-40, -36), { turn: turn - 0.4 }, () =>
      shape(pen, "M0 0C-12-7-10-20 0-29C10-20 12-7 0 0Z", "#7fbb5e", 2.5),
    );
  }
});

export const DUST_CLOUD = picture(372, 372, (pen) => {
  const random = createRandom(5);
  fill(pen, puff(random, CENTRE, 182, 182, 15), "#ecd0a459");
  fill(pen, puff(random, CENTRE, 173, 173, 13), "#e6c69899");
  fill(pen, oval(0, 0, 151), "#dfb98a");
  radially(pen, 11, () => fill(pen, oval(between(random, [116, 122]), 0, between(random, [42, 48])), "#dfb98a"));
  cut(pen, puff(random, vec(-6, -10), 134, 130, 11), "#e9c99b", 9, "#b9855540");
  cut(pen, puff(random, vec(-14, -22), 84, 78, 8), "#f2d9b0", 9, "#b9855533");
  const curl = "M-46 16Q0 26 22 6A16 16 0 1 0-3-12A8 8 0 0 0 10-3";
  placed(pen, vec(-10, -24), { size: 1.2 }, () => stroke(pen, curl, "#d5ac7a", 4.5));
  radially(pen, 5, () => placed(pen, vec(0, 106), { size: 0.75 }, () => stroke(pen, curl, "#c99c6a99", 5)));
});

/** The lining is a deep shade of the team's colour, so that the team's own spider shows on it. */
export const homePicture: (team: string) => Picture = family((team: string) =>
  picture(136, 136, (pen) => {
    const { colour, shape: mark } = teamLook(team);
    outlinedCut(pen, oval(0, 0, 55), "#7d5238");
    shape(pen, oval(0, 0, 43), colour, 0);
    fill(pen, oval(0, 0, 43), `${INK}73`);
    radially(pen, 10, () => stroke(pen, "M0 0V-43M0-35Q9-29 20.5-28.3", LIGHT, 1.5));
    stroke(pen, oval(0, 0, 39), SHADE, 7);
    radially(pen, 14, (index) => {
      const twig = "M-19-40Q0-54 21-52";
      stroke(pen, twig, INK, 8.5);
      stroke(pen, twig, index % 2 === 0 ? "#d9a566" : "#b9824f", 5);
    });
    radially(pen, 7, () => {
      const binding = "M-2-42Q3-48 1-55";
      stroke(pen, binding, INK, 11);
      stroke(pen, binding, colour, 7);
    });
    placed(pen, CENTRE, { size: 2.25 }, () => {
      stroke(pen, mark, PAPER, 2.4);
      fill(pen, mark, colour);
    });
  }),
);
