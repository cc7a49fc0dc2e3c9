import * as v from "valibot";
import { blight } from "../../../shared/content/modes/blight/blight.ts";
import { LEVELS } from "../../../shared/content/modes/blight/levels.ts";
import { unfinishedIn } from "../../../shared/content/modes/blight/patterns.ts";
import { isOut } from "../../../shared/content/modes/blight/pests.ts";
import type { BlightHappening, BlightState } from "../../../shared/content/modes/blight/state.ts";
import { choresOf, livingSources } from "../../../shared/content/modes/blight/state.ts";
import { DISMANTLING_SHOWS_AFTER } from "../../../shared/content/modes/blight/work.ts";
import { gapToOutline } from "../../../shared/math/polygon.ts";
import { sumOf } from "../../../shared/math/scalar.ts";
import type { Shelf, Stored } from "../../../shared/protocol/stored.ts";
import { stored } from "../../../shared/protocol/stored.ts";
import { TICK_SECONDS } from "../../../shared/sim/tuning.ts";
import { clock, percent } from "../../party/words.ts";
import type { Hosting, Reaction } from "../hosting.ts";
import { choice } from "../hosting.ts";
import { TEAL } from "./colours.ts";
import { BLIGHT_LESSONS } from "./lessons.ts";

const progress = (shelf: () => Shelf): Stored<number[]> =>
  stored<number[]>(shelf, { key: "blight-levels-won", version: 1, schema: v.array(v.number()) }, () => []);

export const blightHosting: Hosting<BlightState> = {
  mode: blight,
  blurb: "Together: spin towers, and beat back the mould.",
  offers({ settings: { level: chosen }, shelf }) {
    const won = progress(shelf).read();
    const choices = LEVELS.map(({ name }, index) => {
      const level = index + 1;
      return choice(`${level}. ${name}${won.includes(level) ? " (won)" : ""}`, level === chosen, {
        type: "set-level",
        level,
      });
    });
    const title = `Level ${chosen}${won.includes(chosen) ? ", won" : ""}`;
    return [{ title: "Level", choices, knot: { button: "arena", title, shown: LEVELS[chosen - 1]?.name } }];
  },
  openingLevel(shelf) {
    const won = progress(shelf).read();
    return LEVELS.findIndex((_, index) => !won.includes(index + 1)) + 1 || LEVELS.length;
  },
  lessons: BLIGHT_LESSONS,
  gauges({ mode }) {
    const { nestHealth, sources } = mode;
    const share = sumOf(sources, ({ health }) => Math.max(0, health)) / sources.length;
    return [
      { id: "Nest", label: "Nest", value: percent(nestHealth), share: Math.max(0, nestHealth), colour: TEAL },
      {
        id: "Mould",
        label: "Sources left",
        value: String(livingSources(mode).length),
        share,
        colour: "#c77ad0",
      },
    ];
  },
  urgency: ({ mode }) => Math.max(1.3 * (1 - mode.nestHealth), livingSources(mode).length === 1 ? 0.6 : 0),
  scoreLine: ({ world }) => `Nest ${percent(world.mode.nestHealth)}`,
  hint({ world }, spider) {
    const { hasAmber, poisonTicks, miningTicks, holdTicks } = choresOf(world, spider);
    if (poisonTicks > 0) return "Get out of the mould!";
    if (holdTicks && holdTicks > DISMANTLING_SHOWS_AFTER) return "Aim, or let go. Holding on dismantles this strand.";
    if (miningTicks > 0) return "Stay here to mine the amber.";
    if (hasAmber) return "You have amber. Close a triangle for a sky spitter.";
    if (spider.points === 0) return "Out of silk. Eat a fallen pest, or wait for the nest.";
    if (unfinishedIn(world).some(({ corners }) => gapToOutline(corners, spider.position) < 1))
      return "Walk over the footprints to finish it.";
    return spider.tally.merit === 0 && !world.mode.structures.some(({ builder }) => builder === spider.player)
      ? "Stand near a corner, and jump across it: hold, aim, let go."
      : "";
  },
  happenings: {
    built: { buzz: "good", highlight: { deed: "builds", drama: 1 } },
    mined: { buzz: "good", highlight: { deed: "strikes amber", drama: 2 } },
    dismantled: { buzz: "tick" },
    nestHit: { buzz: "no" },
    nestStrikes: { buzz: "bad" },
    sourceDied: { buzz: "good", highlight: { deed: "finishes a source", drama: 5 } },
  } satisfies Partial<Record<BlightHappening, Reaction>>,
  awards: [
    { deed: "built", top: "Master builder", keen: "Builder" },
    { deed: "splat", top: "Chief exterminator", keen: "Exterminator" },
    { deed: "repaired", top: "Best mender", keen: "Mender" },
    { deed: "mined", top: "Amber baron", keen: "Miner" },
    { deed: "sourceDied", top: "Giant slayer", keen: "Slayer" },
    { deed: "intercepted", top: "Sky marshal", keen: "Shell catcher" },
    { deed: "snack", top: "Biggest eater", keen: "Hearty eater" },
    { deed: "deaths", top: "Most mouldy", keen: "A bit mouldy" },
  ],
  conclude({ setup: { level }, mode, tick }, { winners }, { settings, shelf }) {
    if (winners.length === 0) {
      const left = livingSources(mode).length;
      return {
        headline: "The nest has fallen",
        reason: `${mode.level.name}: ${left} of ${mode.sources.length} sources were left.`,
        again: "Try again",
      };
    }
    progress(shelf).write([...new Set([...progress(shelf).read(), level])]);
    const isLast = level === LEVELS.length;
    if (!isLast) settings.level = level + 1;
    return {
      headline: isLast ? "The blight is beaten!" : `${mode.level.name} is saved!`,
      reason: `Every source destroyed in ${clock(tick * TICK_SECONDS)}, with ${percent(mode.nestHealth)} of the nest left.`,
      again: isLast ? "Play again" : "Next level",
    };
  },
  things: ({ mode }) => [
    { kind: "nest", ...mode.nest },
    ...livingSources(mode).map(({ x, y }) => ({ kind: "source", x, y })),
    ...mode.structures,
    ...mode.pests.filter(isOut),
    ...mode.shells.map(({ x, y }) => ({ kind: "shell", x, y })),
  ],
};
