import type { ShowGame, ShowHappening } from "../../../shared/modes/showtime/state.ts";
import { msg } from "../../../shared/words/message.ts";
import { BAD_NEWS, burst, ring, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { DANGER, GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";
import { MOOD_COLOURS, PINK } from "./colours.ts";

export const SHOWTIME_CUES: Cues<ShowGame, ShowHappening> = {
  released: () => [ring(110), burst(8)],
  tooSoon: () => [word(msg("showtime.field.wait"), BAD_NEWS)],
  ripened: () => [ring(80, GOLD, true)],
  starFired: () => [],
  bugFired: () => [ring(50, PINK)],
  zapped: () => [ring(90, GOLD)],
  hatched: () => [burst(6, GOLD)],
  popped: () => [burst(7, GOOD)],
  grazed: () => [burst(2, GOLD), word(msg("showtime.field.graze"), GOLD)],
  collected: () => [ring(40, GOOD)],
  poweredUp: () => [ring(130, GOOD), word(msg("showtime.field.power-up"), GOOD)],
  extraLife: () => [ring(150, PINK), word(msg("showtime.field.extra-life"), PINK, 1.3)],
  bombed: () => [
    { kind: "flash", colour: PAPER, radius: 1100 },
    word(msg("showtime.field.bomb"), PAPER, 1.5),
    { kind: "shake" },
  ],
  starHit: () => [ring(170, DANGER), word(msg("showtime.field.ouch"), BAD_NEWS, 1.5), { kind: "shake" }],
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
