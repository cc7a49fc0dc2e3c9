import { msg } from "../../words/message.ts";
import { type MinigameTypes, minigame } from "../minigame.ts";
import { SnipBot } from "./bot.ts";
import { demonstration } from "./demonstration.ts";
import { icon } from "./icon.ts";
import { snipRules } from "./rules.ts";
import { isWasp, openScissorsIn, type SnipState, type SnipWhat } from "./state.ts";
import { snipTuning } from "./tuning.ts";

type Lesson = "jump" | "snip";
export type Types = MinigameTypes<SnipState, SnipWhat, Lesson>;

const LESSONS = { jump: msg("snip.jump"), snip: msg("snip.snip") };

export const snip = minigame<SnipState, SnipWhat, Lesson>({
  name: msg("snip.name"),
  icon,
  seconds: snipTuning.seconds,
  rules: snipRules,
  demonstration,
  lessons: LESSONS,
  hint: (_game, spider) => ({ line: isWasp(spider) ? msg("snip.hint.wasp") : msg("snip.hint.spider") }),
  scoreLine: (points) => msg("snip.score", { points }),
  bot: (player, skill, random) => new SnipBot(player, skill, random),
  awards: [
    { deed: "dropped", top: msg("snip.award.dropped.top"), keen: msg("snip.award.dropped.keen") },
    { deed: "outlasted", top: msg("snip.award.outlasted.top"), keen: msg("snip.award.outlasted.keen") },
    { deed: "escaped", top: msg("snip.award.escaped.top"), keen: msg("snip.award.escaped.keen") },
  ],
  reactions: {
    opened: { buzz: "no" },
    escaped: { highlight: { drama: 1, caption: (name) => msg("snip.tv.replay.escaped", { name }) } },
    dropped: { buzz: "good", highlight: { drama: 1, caption: (name) => msg("snip.tv.replay.dropped", { name }) } },
    outlasted: { buzz: "good" },
    waspsLanded: { buzz: "tick" },
  },
  playtest: { clash: "dropped" },
  inspect: (world) => ({
    things: [
      ...openScissorsIn(world).map(({ at }) => ({ kind: "scissors", ...at })),
      ...world.spiders.filter(isWasp).map(({ position }) => ({ kind: "wasp", ...position })),
    ],
  }),
});
