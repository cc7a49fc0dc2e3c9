import { distance } from "../../math/vec.ts";
import { msg } from "../../words/message.ts";
import { type MinigameTypes, minigame } from "../minigame.ts";
import { DewBot } from "./bot.ts";
import { demonstration } from "./demonstration.ts";
import { icon } from "./icon.ts";
import { dewRules } from "./rules.ts";
import { type DewNews, type DewState, dewTuning } from "./state.ts";

type Lesson = "walk" | "jump";

export type Types = MinigameTypes<DewState, DewNews, Lesson>;

/** With gold this near, the phone says to jump. */
const HINT_RANGE = 350;

const lessons = { walk: msg("dewdrops.walk"), jump: msg("dewdrops.jump") };

export const dewdrops = minigame<DewState, DewNews, Lesson>({
  name: msg("dewdrops.name"),
  icon,
  seconds: dewTuning.seconds,
  rules: dewRules,
  demonstration,
  lessons,
  hint: ({ world }, { position }) => ({
    line: world.mode.gold.some((drop) => distance(drop, position) < HINT_RANGE) ? lessons.jump : lessons.walk,
  }),
  bot: (player, skill, random) => new DewBot(player, skill, random),
  scoreLine: (drops) => msg("dewdrops.score", { drops }),
  reactions: {
    sipped: { buzz: "tick" },
    goldTaken: { buzz: "good", highlight: { drama: 1, caption: (name) => msg("dewdrops.tv.replay.gold", { name }) } },
    goldGrew: { buzz: "good" },
    overtook: { highlight: { drama: 20, caption: (name) => msg("dewdrops.tv.replay.lead", { name }) } },
  },
  awards: [
    { deed: "sipped", top: msg("dewdrops.award.sipped.top"), keen: msg("dewdrops.award.sipped.keen") },
    { deed: "goldTaken", top: msg("dewdrops.award.gold.top"), keen: msg("dewdrops.award.gold.keen") },
    { deed: "jumps", top: msg("dewdrops.award.jumps.top"), keen: msg("dewdrops.award.jumps.keen") },
  ],
  inspect: ({ mode }) => ({
    things: [
      ...mode.dew.map(({ x, y }) => ({ kind: "dew", x, y })),
      ...mode.gold.map(({ x, y }) => ({ kind: "gold", x, y })),
    ],
  }),
});
