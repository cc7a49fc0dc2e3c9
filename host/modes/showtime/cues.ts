import { moodOf } from "../../../shared/modes/showtime/mood.ts";
import type { ShowGame, ShowHappening } from "../../../shared/modes/showtime/state.ts";
import { isOnEdge } from "../../../shared/modes/showtime/state.ts";
import { msg } from "../../../shared/words/message.ts";
import { animation, BAD_NEWS, burst, type Cue, ring, word } from "../../view/cues.ts";
import type { Cues } from "../../view/field-look.ts";
import { isCrowd } from "../../view/frame.ts";
import { GOLD, GOOD, PAPER } from "../../view/paper/palette.ts";
import { CARD } from "./art/boss.ts";
import { drawClap, drawOvation } from "./audience.ts";
import { FLAME } from "./colours.ts";

const CLAP = animation(1.4, drawClap);

/** For what the star, a bug or the audience already acts out. */
const nothing = (): Cue[] => [];

export const SHOWTIME_CUES: Cues<ShowGame, ShowHappening> = {
  released: () => [burst(6)],
  unseated: () => [burst(4)],
  swung: nothing,
  picked: () => [burst(4, GOLD)],
  fed: () => [burst(8, GOLD)],
  onEdge: (_event, { world }) => [
    world.mode.boss ? animation(2.6, drawOvation) : word(msg("showtime.field.edge"), GOLD, 1.5),
  ],
  spared: () => [ring(190)],
  blocked: () => [burst(6, FLAME)],
  lastCall: nothing,
  ripened: nothing,
  starFired: nothing,
  bugFired: nothing,
  zapped: nothing,
  hatched: nothing,
  popped: () => [burst(4)],
  // While the order is to hit, praise for a miss would only puzzle.
  grazed: (_event, { world }) =>
    moodOf(world.mode) === "flow"
      ? [
          ...(isCrowd(world) ? [] : [CLAP]),
          ...(isOnEdge(world.mode) ? [word(msg("showtime.field.near-miss"), GOOD, 1.2)] : []),
        ]
      : [],
  poweredUp: ({ player }) => (player === null ? [] : [word(msg("showtime.field.power-up"), GOOD)]),
  extraLife: () => [word(msg("showtime.field.extra-life"), GOOD, 1.5)],
  bombed: () => [burst(16), word(msg("showtime.field.bomb"), PAPER, 1.5)],
  // Hits are frequent, so the screen shakes only for those that leave one life or none.
  starHit: (_event, { world }) => [
    word(msg("field.ouch"), BAD_NEWS, 1.6),
    ...(world.mode.star.lives <= 1 ? [{ kind: "shake" } as const] : []),
  ],
  yawned: nothing,
  inFlow: nothing,
  panicked: nothing,
  bossArrived: () => [
    { kind: "flash", colour: GOLD, radius: 700 },
    word(msg("showtime.field.you-are-the-boss"), GOLD, 1.8),
    { kind: "shake" },
  ],
  outvoted: () => [word(msg("showtime.field.outvoted"), BAD_NEWS, 1.6)],
  bossHit: () => [burst(1, CARD)],
  bossFell: () => [burst(24, CARD)],
};
