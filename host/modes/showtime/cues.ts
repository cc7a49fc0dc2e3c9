import type { ShowGame, ShowHappening } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { BAD_NEWS, burst, ring, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { DANGER, GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";
import { MINT, MOOD_COLOURS, PINK } from "./colours.ts";

export const SHOWTIME_CUES: Cues<ShowGame, ShowHappening> = {
  released: () => [ring(110), burst(8)],
  unseated: () => [burst(5)],
  swung: () => [ring(60)],
  picked: () => [ring(90, MINT, true)],
  fed: () => [burst(8, MINT)],
  onEdge: (_event, { world }) => [
    ring(260, GOLD, true),
    ...(world.mode.boss ? [] : [word(msg("showtime.field.edge"), GOLD, 1.3)]),
  ],
  spared: () => [ring(190)],
  blocked: () => [ring(70, MINT), burst(4, MINT)],
  lastCall: () => [ring(500, BAD_NEWS, true)],
  ripened: () => [ring(80, GOLD, true)],
  starFired: () => [],
  bugFired: () => [ring(50, PINK)],
  zapped: () => [ring(90, GOLD)],
  hatched: () => [burst(6, GOLD)],
  popped: () => [burst(7, GOOD)],
  grazed: () => [burst(3, GOLD)],
  poweredUp: () => [ring(130, GOOD), word(msg("showtime.field.power-up"), GOOD)],
  extraLife: () => [ring(190, MINT), word(msg("showtime.field.extra-life"), MINT, 1.3)],
  bombed: () => [
    { kind: "flash", colour: PAPER, radius: 1100 },
    word(msg("showtime.field.bomb"), PAPER, 1.5),
    { kind: "shake" },
  ],
  // Hits are frequent, so the screen shakes only for those that leave one life or none.
  starHit: (_event, { world }) => [
    ring(170, DANGER),
    burst(10, PINK),
    ...(world.mode.star.lives === showTuning.star.edgeLives ? [] : [word(msg("showtime.field.ouch"), BAD_NEWS, 1.5)]),
    ...(world.mode.star.lives <= 1 ? [{ kind: "shake" } as const] : []),
  ],
  yawned: () => [word(msg("showtime.field.yawn"), MOOD_COLOURS.bored, 1.3)],
  inFlow: () => [ring(150, GOOD)],
  panicked: () => [word(msg("showtime.field.eek"), BAD_NEWS, 1.3)],
  bossArrived: () => [
    { kind: "flash", colour: GOLD, radius: 700 },
    word(msg("showtime.field.you-are-the-boss"), GOLD, 1.8),
    { kind: "shake" },
  ],
  outvoted: () => [word(msg("showtime.field.outvoted"), BAD_NEWS)],
  bossHit: () => [burst(2, "#d9a566")],
  bossFell: () => [burst(24, "#d9a566")],
};
