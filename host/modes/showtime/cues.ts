import type { ShowHappening, ShowState } from "../../../shared/content/modes/showtime/state.ts";
import { BAD_NEWS, burst, ring, word } from "../../view/cues.ts";
import { DANGER, GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";
import type { Cues } from "../look.ts";
import { MOOD_COLOURS, PINK } from "./colours.ts";

export const SHOWTIME_CUES: Cues<ShowHappening, ShowState> = {
  released: () => [ring(110), burst(8)],
  tooSoon: () => [word("Wait…", BAD_NEWS)],
  ripened: () => [ring(80, GOLD, true)],
  starFired: () => [],
  bugFired: () => [ring(50, PINK)],
  zapped: () => [ring(90, GOLD)],
  hatched: () => [burst(6, GOLD)],
  popped: () => [burst(7, GOOD)],
  grazed: () => [burst(2, GOLD), word("Graze!", GOLD)],
  collected: () => [ring(40, GOOD)],
  poweredUp: () => [ring(130, GOOD), word("Power up!", GOOD)],
  extraLife: () => [ring(150, PINK), word("Extra life!", PINK, 1.3)],
  bombed: () => [{ kind: "flash", colour: PAPER, radius: 1100 }, word("Bomb!", PAPER, 1.5), { kind: "shake" }],
  starHit: () => [ring(170, DANGER), word("Ouch!", BAD_NEWS, 1.5), { kind: "shake" }],
  yawned: () => [word("Yawn…", MOOD_COLOURS.bored, 1.3)],
  inFlow: () => [ring(150, GOOD)],
  panicked: () => [word("Eek!", BAD_NEWS, 1.3)],
  bossArrived: () => [
    { kind: "flash", colour: GOLD, radius: 700 },
    word("You are the boss!", GOLD, 1.8),
    { kind: "shake" },
  ],
  outvoted: () => [word("Outvoted!", BAD_NEWS)],
  bossHit: () => [burst(2, "#d9a566")],
  bossFell: () => [burst(24, "#d9a566")],
};
