import { msg } from "../../words/message.ts";
import { type MinigameTypes, minigame } from "../minigame.ts";
import { RoundUpBot } from "./bot.ts";
import { demonstration } from "./demonstration.ts";
import { icon } from "./icon.ts";
import { roundUpRules } from "./rules.ts";
import { penOf, type RoundUpState, type RoundUpWhat, SIDES } from "./state.ts";
import { roundUpTuning } from "./tuning.ts";

type Lesson = "herd" | "trap";
export type Types = MinigameTypes<RoundUpState, RoundUpWhat, Lesson>;

export const roundUp = minigame<RoundUpState, RoundUpWhat, Lesson>({
  name: msg("round-up.name"),
  icon,
  sides: SIDES,
  seconds: roundUpTuning.seconds,
  rules: roundUpRules,
  demonstration,
  lessons: { herd: msg("round-up.herd"), trap: msg("round-up.lesson.trap") },
  hint: () => ({ line: msg("round-up.hint") }),
  scoreLine: (points) => msg("round-up.score", { points }),
  bot: (player, skill, random) => new RoundUpBot(player, skill, random),
  awards: [
    { deed: "penned", top: msg("round-up.award.penned.top"), keen: msg("round-up.award.penned.keen") },
    { deed: "trapped", top: msg("round-up.award.trapped.top"), keen: msg("round-up.award.trapped.keen") },
    { deed: "gifted", top: msg("round-up.award.gifted.top"), keen: msg("round-up.award.gifted.keen") },
  ],
  reactions: {
    penned: {
      buzz: "good",
      highlight: { drama: 1, caption: (name, points) => msg("round-up.tv.replay", { name, points }) },
    },
    trapped: { buzz: "good" },
    gifted: { buzz: "bad" },
    gilded: { buzz: "tick" },
  },
  playtest: { clash: "trapped" },
  inspect: (world) => ({
    things: [
      ...SIDES.map((side) => ({ kind: `${side}-pen`, ...penOf(world, side) })),
      ...world.mode.aphids.map(({ worth, position }) => ({ kind: worth > 1 ? "gold-aphid" : "aphid", ...position })),
    ],
  }),
});
