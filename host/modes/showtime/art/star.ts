import type { StarPersona } from "../../../../shared/modes/showtime/personas.ts";
import type { Mood } from "../../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../../shared/modes/showtime/tuning.ts";
import { type Cutout, cord, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { cute, sleepy } from "../../../view/paper/faces.ts";
import {
  mirrored,
  pictureOf,
  plank,
  posed,
  sweat,
  symmetric,
  twinkle,
  uprightEyes,
  wincingEyes,
} from "../../../view/paper/figures.ts";
import { egg } from "../../../view/paper/outlines.ts";
import { INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { SCARLET } from "../colours.ts";
import { COSTUMES, type Costume } from "./costumes.ts";

type Jaws = 0 | 1;
type Feeling = Mood | "hurt";

const LEAF = "#62c24e";
const THROAT = "#c2304f";

interface Bearing {
  readonly skin: string;
  /** How far each leaf is turned down from level. */
  readonly droop: number;
  readonly face: Cutout;
  readonly aura?: Cutout;
}

const snore = (x: number, y: number, size: number): Cutout =>
  posed({ x, y, size }, cord("M-6 -7L6 -7L-6 7L6 7", 4, PAPER));

/** A mood changes the colour, the pose, the face and the air around, so that any one of them is enough. */
const BEARINGS: Record<Feeling, Bearing> = {
  bored: {
    skin: "#8fae9c",
    droop: 0.9,
    face: group(uprightEyes(sleepy(5, 19, 14.5, "#6f8f80")), line("M-9 38L10 36", 3.6)),
    aura: group(snore(-57, -20, 0.9), snore(-61, -46, 1.25)),
  },
  flow: {
    skin: LEAF,
    droop: -0.35,
    face: group(
      uprightEyes(cute(4, 19, 14.5)),
      mirrored(twinkle(15, 4, 7)),
      cut(symmetric("M0 31Q12 31 23 23Q19 42 0 42"), INK, patch(egg(0, 42, 10, 6), "#ff8fa3")),
    ),
  },
  overwhelmed: {
    skin: "#f0e2a0",
    droop: -0.85,
    face: group(
      mirrored(patch(egg(19, 3, 16, 18), "#fff", 2.5), spot(18, 3, 3.6)),
      patch(plank(-19, 30, 19, 42, 6), "#fff", 2.5),
      line("M-17 36L-11 32L-4 40L4 32L11 40L17 36", 2.2),
    ),
    aura: group(sweat(-59, -34, 2.3, 1.3), sweat(-64, -6, 1.7, 1.1), sweat(64, 20, -1.4, 1.2)),
  },
  hurt: {
    skin: "#d6f2a8",
    droop: -1.1,
    face: group(wincingEyes(3, 20, 11), patch(egg(0, 37, 11, 6), INK)),
  },
};

/** A jaw, hinged at the origin and shut. */
const jaw = (lips: string): Cutout =>
  group(
    patch("M9 -10L-8 -24L11 -23ZM10 -23L-9 -42L12 -36ZM8 -35L1 -58L18 -39Z", "#fff", 2),
    cord("M0 0Q11 -16 12 -39", 6, lips),
  );

const HINGE = -18;
const GAPE = 0.68;

/** Shut, it is only a head, since teeth that show on top are taken for something stuck there. */
function head(skin: string, lips: string, jaws: Jaws): Cutout {
  if (jaws === 0) return cut(symmetric("M0 -58C38 -58 54 -22 52 6C50 36 26 45 0 45"), skin);
  const open = (part: Cutout): Cutout => mirrored(posed({ y: HINGE, turn: GAPE }, part));
  return group(
    patch("M0 0L34 -43Q0 -42 -34 -43Z", THROAT, 2.5),
    open(patch("M12 -39L22 -54L25 -33Z", "#fff", 2)),
    cut(symmetric(`M0 ${HINGE}L34 -43C50 -44 54 -22 52 6C50 36 26 45 0 45`), skin),
    open(jaw(lips)),
  );
}

const flowerpot = (colour: string): Cutout =>
  group(cut(symmetric("M0 50L28 50L21 84L0 84"), colour), cut(plank(-33, 44, 33, 56), colour));

function flytrap({ pot, lips, behind, underEyes, front, hat }: Costume, bearing: Bearing, jaws: Jaws): Cutout {
  const leaf = cut("M0 0Q20 -17 42 0Q20 13 0 0Z", bearing.skin, line("M2 0L30 -1", 1.8, `${INK}70`));
  const layers = [
    behind,
    mirrored(posed({ x: 24, y: 50, turn: bearing.droop, size: 1.4 }, leaf)),
    flowerpot(pot),
    head(bearing.skin, lips, jaws),
    underEyes,
    bearing.face,
    front,
    bearing.aura,
    hat && posed(jaws === 0 ? { x: 36, y: -43, turn: 0.7 } : { x: 48, y: -30, turn: 1.05 }, hat),
  ];
  return group(...layers.filter((layer) => layer !== undefined));
}

/** It is painted smaller than it is shown, which spares the atlas. */
export const STAR_ENLARGEMENT = 1.4;
const PAINTED_SIZE = 1.5;
const NOSE_HEIGHT = 19;

/** Its origin is where its nose goes. */
export const starPicture = memoize((persona: StarPersona["id"]) =>
  memoize((feeling: Feeling) =>
    memoize((jaws: Jaws) =>
      pictureOf(
        posed(
          { y: -NOSE_HEIGHT * PAINTED_SIZE, size: PAINTED_SIZE },
          flytrap(COSTUMES[persona], BEARINGS[feeling], jaws),
        ),
      ),
    ),
  ),
);

const NOSE_RADIUS = showTuning.star.hurtRadius + showTuning.bullet.radius;

/** It is just as large as the place where a shot hurts. */
export const NOSE = pictureOf(patch(egg(0, 0, NOSE_RADIUS), SCARLET, 4), spot(-6, -7, 5, "#fff"));
