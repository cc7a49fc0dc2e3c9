import { kindOf } from "../../../shared/content/modes/showtime/extras.ts";
import { moodOf } from "../../../shared/content/modes/showtime/mood.ts";
import { STARS } from "../../../shared/content/modes/showtime/personas.ts";
import { endingOf, ratingOf, shareOfShow } from "../../../shared/content/modes/showtime/ratings.ts";
import { showtime } from "../../../shared/content/modes/showtime/showtime.ts";
import type { ShowHappening, ShowState } from "../../../shared/content/modes/showtime/state.ts";
import { directorOf, leadOf } from "../../../shared/content/modes/showtime/state.ts";
import { showTuning } from "../../../shared/content/modes/showtime/tuning.ts";
import { percent } from "../../party/words.ts";
import { GOLD } from "../../view/paper/palette.ts";
import type { Gauge, Hosting, Reaction } from "../hosting.ts";
import { choice } from "../hosting.ts";
import { MOOD_COLOURS, PINK } from "./colours.ts";
import { SHOWTIME_LESSONS } from "./lessons.ts";
import { MOOD_WORDS } from "./words.ts";

const HEADLINES = ["A flop!", "Polite applause", "A good show!", "A hit!", "A standing ovation!"];

export const showtimeHosting: Hosting<ShowState> = {
  mode: showtime,
  blurb: "Together: you are the enemy. Send in the bugs!",
  offers({ settings: { level: chosen, lead }, seats }) {
    const star = seats.withId(lead ?? 0);
    return [
      {
        title: "Star",
        knot: { button: "arena" },
        choices: STARS.map(({ name }, index) =>
          choice(name, index + 1 === chosen, { type: "set-level", level: index + 1 }),
        ),
      },
      {
        title: "Played by",
        knot: { button: "cast" },
        choices: [
          choice("Computer", !star, { type: "set-lead", player: 0 }),
          // Somebody has to send the waves.
          ...(seats.all.length > 1 ? seats.people : []).map((seat) =>
            choice(seat.name, seat === star, { type: "set-lead", player: seat.id }),
          ),
        ],
      },
    ];
  },
  lessons: SHOWTIME_LESSONS,
  gauges({ mode, setup }) {
    const { star, boss } = mode;
    const gauge = (label: string, share: number, colour: string): Gauge => ({
      id: label,
      label,
      value: "",
      share,
      colour,
    });
    return [
      gauge("Mood", mode.tension, MOOD_COLOURS.flow),
      gauge("Lives", star.lives / showTuning.star.lives, PINK),
      ...(setup.isDebut ? [] : [gauge("Boss", boss ? Math.max(0, boss.health) : mode.meter, GOLD)]),
    ];
  },

  urgency: ({ mode }) => (mode.boss ? 1 : 0.8 * mode.tension),
  scoreLine: ({ world }, spider) =>
    spider === leadOf(world)
      ? `Score ${world.mode.star.score}`
      : world.setup.isDebut
        ? ""
        : `Star: ${MOOD_WORDS[moodOf(world.mode)].toLowerCase()}`,
  hint({ world }, spider) {
    const { mode } = world;
    if (spider === leadOf(world)) return "You are the star! Only your heart can be hit.";
    if (mode.boss)
      return mode.star.lives > 1 ? "You are the boss! Scare the star." : "Last life! Hold your fire, and lose.";
    if (directorOf(world, spider).readyAt === 0) return "Stand on an egg sac, and press the button.";
    if (world.setup.isDebut) return "";
    return { bored: "The star is bored. Send a wave!", flow: "", overwhelmed: "Too much! Let the stage clear." }[
      moodOf(mode)
    ];
  },
  happenings: {
    released: { buzz: "tick" },
    tooSoon: { buzz: "no" },
    outvoted: { buzz: "no" },
    grazed: { highlight: { deed: "parts its hair", drama: 1 } },
    starHit: { buzz: "good", highlight: { deed: "lands a hit", drama: 3 } },
    bossArrived: { buzz: "good" },
  } satisfies Partial<Record<ShowHappening, Reaction>>,
  awards: [
    { deed: "released", top: "Busiest director", keen: "Busy director" },
    { deed: "grazed", top: "Master of suspense", keen: "Hair-raiser" },
    { deed: "popped", top: "Best cannon fodder", keen: "Crowd pleaser" },
    { deed: "starHit", top: "Worst villain", keen: "Villain" },
    { deed: "collected", top: "Star of the show", keen: "Collector" },
    { deed: "tooSoon", top: "Most impatient", keen: "Eager" },
  ],
  conclude(world, _outcome, { settings }) {
    const { isDebut, level } = world.setup;
    const { persona, lives } = world.mode.star;
    if (isDebut) return { headline: "Cut!", reason: "The producer would like a word.", again: "Take two" };
    settings.level = (level % STARS.length) + 1;
    const ending = {
      flop: "You killed the star.",
      bored: `The ${persona.name} walked out.`,
      time: "The curtain fell before the boss did.",
      curtain: `The ${persona.name} won with ${lives} ${lives === 1 ? "life" : "lives"} left.`,
    }[endingOf(world) ?? "time"];
    return {
      headline: HEADLINES[ratingOf(world) - 1] ?? "",
      reason: `${ending} In the flow for ${percent(shareOfShow(world, "flow"))} of the show.`,
      again: "Next show",
    };
  },
  things: (world) => [
    { kind: "star", ...world.mode.star.position },
    ...world.mode.sacs.flatMap(({ x, y, ripeAt }) => (world.tick >= ripeAt ? { kind: "sac", x, y } : [])),
    ...world.mode.extras.map((extra) => ({ kind: kindOf(extra), x: extra.x, y: extra.y })),
    ...world.mode.beams.map(({ x, y }) => ({ kind: "beam", x, y })),
    ...(world.mode.boss ? [{ kind: "boss", ...world.mode.boss.position }] : []),
  ],
};
