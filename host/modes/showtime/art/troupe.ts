import type { WaveBugKind } from "../../../../shared/modes/showtime/waves.ts";
import type { Step } from "../../../view/frame.ts";
import { ball, type Cutout, cord, cut, group, line, patch, spot } from "../../../view/paper/cutouts.ts";
import { cute, dazed, fierce, sleepy } from "../../../view/paper/faces.ts";
import {
  glow,
  mirrored,
  pictureOf,
  plank,
  posed,
  spikes,
  symmetric,
  uprightEyes,
} from "../../../view/paper/figures.ts";
import { egg, fluff } from "../../../view/paper/outlines.ts";
import { GOLD, INK, PAPER } from "../../../view/paper/palette.ts";
import { memoize } from "../../../view/paper/picture.ts";
import { SCARLET } from "../colours.ts";

const GLARE = "#fff3a0";
/** Most have the face that looks out of an egg, so that a stranger sees where they came from. */
const CHICK = "#f0c945";

const wings = (x: number, y: number, length: number, step: Step): Cutout =>
  mirrored(
    posed(
      { x, y, turn: step === 0 ? -0.7 : 0.05 },
      patch(egg(length / 2, 0, length / 2, length * 0.27), "#e0eefa", 2.2),
      line(`M4 0L${length * 0.72} 0`, 1.6, `${INK}60`),
    ),
  );

const bowTie = (y: number): Cutout =>
  posed({ y }, mirrored(patch("M0 0L13 -7L13 7Z", SCARLET, 2)), patch(egg(0, 0, 3.6), SCARLET, 2));

const grittedTeeth = (y: number, halfWidth: number): Cutout =>
  group(
    patch(plank(-halfWidth, y - 4, halfWidth, y + 4), "#fff", 2),
    mirrored(line(`M${halfWidth / 3} ${y - 4}L${halfWidth / 3} ${y + 4}`, 1.4)),
  );

const puffed = (isCharging: boolean, ...parts: Cutout[]): Cutout => posed({ size: isCharging ? 1.16 : 1 }, ...parts);

const BUGS: Record<WaveBugKind, (step: Step, isCharging: boolean) => Cutout> = {
  gnat: (step, isCharging) =>
    group(
      wings(14, -6, 28, step),
      mirrored(line("M5 -18Q6 -29 14 -30"), line("M8 18L10 31L15 31", 3)),
      cut(fluff(0, 0, 22, 21, 12, 0.2), CHICK),
      uprightEyes((isCharging ? fierce : dazed)(-4, 9.5, 9)),
      line("M-5 10Q0 14 5 10", 2.2),
      bowTie(21),
    ),
  wasp: (step, isCharging) =>
    puffed(
      isCharging,
      wings(14, -4, 40, step),
      patch("M-6 30L0 50L6 30Z", PAPER, 2.5),
      cut(
        isCharging ? fluff(0, 13, 29, 25, 12, -0.2) : egg(0, 14, 21, 23),
        "#e9b92f",
        line("M-30 12Q0 22 30 12M-30 24Q0 36 30 24", 6),
      ),
      cut(egg(0, -12, 25, 20), isCharging ? "#ee7a36" : CHICK),
      isCharging
        ? group(uprightEyes(fierce(-14, 11, 10.5)), grittedTeeth(2, 9))
        : group(uprightEyes(sleepy(-13, 10.5, 9.5, "#cf9626")), line("M-5 2Q3 5 8 -1", 2.2)),
      posed(
        { x: 3, y: isCharging ? -35 : -29, turn: isCharging ? 0.35 : 0.12 },
        cut(plank(-10, -17, 10, 0, 2), "#54405e", line("M-12 -4L12 -4", 5, SCARLET)),
        cord("M-16 0L16 0", 1.5, "#54405e"),
      ),
    ),
  beetle: (step, isCharging) =>
    puffed(
      isCharging,
      wings(26, -10, 36, step),
      mirrored(
        cord("M14 32L17 43L25 43", 5, "#24706f"),
        cord(isCharging ? "M34 12L50 10L50 -6" : "M34 8L46 18L40 28", 6, "#24706f"),
        isCharging ? ball(50, -10, 8, SCARLET) : ball(42, 28, 8, SCARLET),
      ),
      cut(symmetric("M0 -49L13 -58L15 -48L6 -41L9 -28L0 -28"), PAPER),
      cut(
        egg(0, 0, isCharging ? 42 : 38, 37),
        isCharging ? "#c9563f" : "#3aa8a0",
        patch("M-44 14Q0 28 44 14L44 40L-44 40Z", PAPER, 2),
        line("M-44 21Q0 35 44 21", 5, SCARLET),
      ),
      uprightEyes(isCharging ? fierce(-11, 14, 13, GLARE) : cute(-12, 12, 10)),
      isCharging ? grittedTeeth(12, 15) : mirrored(patch("M0 2C10 -3 16 9 27 0C26 16 8 14 0 8Z", INK)),
    ),
  spawner(step, isCharging) {
    const [coat, trim] = isCharging ? ["#e2492f", "#ffd75e"] : ["#f08a3c", INK];
    const pattern = isCharging
      ? line("M-48 8L-32 20L-16 8L0 20L16 8L32 20L48 8M-48 26L-32 38L-16 26L0 38L16 26L32 38L48 26", 7, trim)
      : group(spot(0, 34, 6, trim), mirrored(spot(16, 17, 6, trim), spot(35, 12, 5, trim), spot(27, 34, 5, trim)));
    return group(
      wings(24, -8, 56, step),
      mirrored(line("M9 -42Q12 -60 26 -60", 3.5), line("M22 40L28 56L37 56", 4)),
      cut(egg(0, 10, 45, 38), coat, pattern),
      patch(egg(0, 46, isCharging ? 15 : 9, isCharging ? 8 : 4), INK),
      cut(egg(0, -16, 34, 28), CHICK),
      uprightEyes(isCharging ? fierce(-18, 14, 13) : cute(-18, 14, 12)),
      patch(egg(0, 2, 5, isCharging ? 5.5 : 3.4), isCharging ? INK : SCARLET, 1.8),
    );
  },
  zapper: (step, isCharging) =>
    group(
      ...(isCharging ? [posed({ y: 24 }, glow(22, 52, "#fff7b0"), spikes(10, 39, 25, GOLD, 2))] : []),
      wings(16, -10, 40, step),
      mirrored(cord("M9 -32L18 -41L11 -45L21 -55", 2.5, isCharging ? GLARE : "#aeb4c8")),
      cut(
        symmetric("M0 0L12 0C12 9 23 13 23 26C23 40 12 46 0 46"),
        isCharging ? "#fffff0" : "#d8f08a",
        line("M-4 10L-9 29L-3 24L0 31L3 24L9 29L4 10", 2.4, isCharging ? "#f08a24" : "#4d5560"),
      ),
      cut(plank(-16, -2, 16, 11), "#cfd2dc", line("M-16 5L16 5", 1.8)),
      cut(egg(0, -17, 29, 20), CHICK),
      isCharging ? uprightEyes(cute(-19, 12, 11), "alarmed") : uprightEyes(cute(-19, 12, 10)),
      line("M-6 -5L-2 -3L2 -5L6 -3", 2),
    ),
};

export const waveBugPicture = memoize((kind: WaveBugKind) =>
  memoize((step: Step) => memoize((isCharging: boolean) => pictureOf(BUGS[kind](step, isCharging)))),
);

export const WINGS_FOR_RADIUS = 24;
export const wingsPicture = memoize((step: Step) => pictureOf(wings(12, -2, 50, step)));

const SHELL = "#fffaf0";
const SPECKLE = "#ddd0e6";
const speckles = group(spot(-22, 26, 7, SPECKLE), spot(8, 38, 6, SPECKLE), spot(28, 20, 5, SPECKLE));

/** All eggs look alike, since a stranger takes five kinds of egg for five rules. */
export const HATCHING = pictureOf(
  wings(18, -6, 40, 0),
  mirrored(line("M9 -32Q12 -48 24 -48", 3.5)),
  cut(egg(0, -6, 32, 30), CHICK),
  uprightEyes(cute(-13, 13, 11)),
  cut(symmetric("M0 14L12 6L24 14L35 4L46 8C46 36 26 52 0 52"), SHELL, speckles),
);
