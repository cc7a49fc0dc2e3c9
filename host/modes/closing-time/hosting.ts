import { closingTime } from "../../../shared/content/modes/closing-time/closing-time.ts";
import { holds, STAGES, stageOf, startOf } from "../../../shared/content/modes/closing-time/stages.ts";
import type { ShopHappening, ShopState } from "../../../shared/content/modes/closing-time/state.ts";
import { crowdOf, isStanding } from "../../../shared/content/modes/closing-time/state.ts";
import { shopTuning } from "../../../shared/content/modes/closing-time/tuning.ts";
import { TICK_SECONDS } from "../../../shared/sim/tuning.ts";
import { clock } from "../../party/words.ts";
import type { Hosting, Reaction } from "../hosting.ts";
import type { Run } from "./best-run.ts";
import { beats, bestRun } from "./best-run.ts";

const wordsFor = ({ isCleared, seconds }: Run): string => `${isCleared ? "cleared in " : ""}${clock(seconds)}`;

const standing = ({ shelves }: ShopState): number => shelves.filter(isStanding).length;

export const closingTimeHosting: Hosting<ShopState> = {
  mode: closingTime,
  blurb: "Together: run a shop into the ground. Sell nothing!",
  offers: () => [],
  lessons: STAGES.map(({ rule }) => ({ id: rule, isDue: ({ world }) => holds(world, rule) })),
  gauges(world) {
    const { mode } = world;
    const stage = stageOf(world);
    const limit = Math.ceil(mode.takings + (1 - mode.ruin) * shopTuning.limit * crowdOf(world) - 1e-6);
    return [
      {
        id: "Takings",
        label: "Takings",
        value: `${mode.takings} / ${limit}`,
        share: Math.min(1, mode.ruin),
        colour: "#ff6a5c",
      },
      {
        id: "Shelves",
        label: "Shelves",
        value: String(standing(mode)),
        share: standing(mode) / mode.shelves.length,
        colour: "#d9a566",
      },
      {
        id: "Stage",
        label: STAGES[stage]?.name ?? "",
        value: `${stage + 1} / ${STAGES.length}`,
        share: Math.min(1, world.tick / startOf("rush")),
        colour: "#6fb7ff",
      },
    ];
  },
  urgency: (world) => Math.max(world.mode.ruin, holds(world, "rush") ? 0.8 : 0),
  scoreLine: ({ world }, { points }) =>
    holds(world, "dash") ? `${points} ${points === 1 ? "charge" : "charges"}` : "",
  hint({ world }, spider) {
    if (!holds(world, "dash")) return "Walk into customers to shoo them out.";
    if (spider.points === 0) return "Fetch a lightning bolt to dash.";
    return spider.tally.jumps < 2 ? "Point at a customer, and tap Dash." : "";
  },
  happenings: {
    shooed: { buzz: "good", highlight: { deed: "empties a basket", drama: 1 } },
    charged: { buzz: "tick" },
    noCharge: { buzz: "no" },
    burst: { buzz: "good" },
    stageBegan: { buzz: "tick" },
  } satisfies Partial<Record<ShopHappening, Reaction>>,
  awards: [
    { deed: "shooed", top: "Rudest assistant", keen: "Rude" },
    { deed: "smashed", top: "Wrecking ball", keen: "Clumsy" },
    { deed: "stunned", top: "Most in the way", keen: "In the way" },
    { deed: "charged", top: "Most charged", keen: "Live wire" },
    { deed: "burst", top: "Biggest bang", keen: "Firecracker" },
    { deed: "bumped", top: "Hoarders' nightmare", keen: "Bouncer" },
    { deed: "noCharge", top: "Most hopeful", keen: "Hopeful" },
  ],
  conclude(world, { winners }, { shelf }) {
    const run = { isCleared: winners.length > 0, seconds: world.tick * TICK_SECONDS };
    const best = bestRun(shelf).read();
    const isRecord = !best || beats(run, best);
    if (isRecord) bestRun(shelf).write(run);
    const how = run.isCleared
      ? `Every shelf gone in ${clock(run.seconds)}.`
      : `The shop is a success, alas, at stage ${stageOf(world) + 1}.`;
    return {
      headline: run.isCleared ? "Closed for good!" : `You held out for ${clock(run.seconds)}`,
      reason: `${how} ${isRecord ? "That is your best run!" : `Your best: ${wordsFor(best)}.`}`,
      again: "Play again",
    };
  },
  things: ({ mode }) => [
    ...mode.pickups,
    ...mode.customers.map(({ kind, position }) => ({ kind, ...position })),
    ...mode.shelves.map((shelf) => ({ kind: isStanding(shelf) ? "shelf" : "rubble", x: shelf.x, y: shelf.y })),
  ],
};
