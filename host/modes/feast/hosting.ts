import { drawCast, FIRST_CAST } from "../../../shared/content/casts.ts";
import { catalogue } from "../../../shared/content/catalogue.ts";
import { feast } from "../../../shared/content/modes/feast/feast.ts";
import { feastTuning } from "../../../shared/content/modes/feast/tuning.ts";
import { createRandom } from "../../../shared/math/random.ts";
import type { CastPreset } from "../../../shared/protocol/messages.ts";
import { CAST_PRESETS, MATCH_LENGTHS } from "../../../shared/protocol/messages.ts";
import { buttonOf } from "../../../shared/sim/creatures/button.ts";
import type { Game } from "../../../shared/sim/game.ts";
import { progressOf, targetOf } from "../../../shared/sim/homes.ts";
import { findTeam, secondsLeft, silkNamed } from "../../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import type { Settings } from "../../party/settings.ts";
import { pickableSpecies } from "../../party/settings.ts";
import { capitalised } from "../../party/words.ts";
import { teamLook } from "../../view/paper/palette.ts";
import type { Context, Hosting, Offer } from "../hosting.ts";
import { choice } from "../hosting.ts";
import { recordTime } from "./best-times.ts";
import { headline, reasonFor, trialWords } from "./words.ts";

const JUMP_HINT_AFTER_TICKS = ticks(15);
const LADEN_POINTS = 6;
/** The music tightens over the last third of the leader's target, or the last minute. */
const TENSE = { fromProgress: 0.66, lastSeconds: 60 };

export const FEAST_LESSONS = ["eat", "bank", "trap", "danger", "trails"] as const;

export const feastHosting: Hosting = {
  mode: feast,
  blurb: "Eat bugs, spin traps, and race the points home.",
  offers,
  setup: (settings, isFirst) => ({
    cast: castFor(settings, isFirst),
    targetPerPlayer: targetFor(settings),
    timeLimitSeconds: feastTuning.lengths[settings.length].timeLimitSeconds,
  }),
  lessons: FEAST_LESSONS.map((id) => ({ id })),
  gauges: ({ teams }) =>
    teams.map((team) => ({
      id: team.id,
      label: team.id,
      value: String(team.banked),
      share: Math.min(1, progressOf(team)),
      colour: teamLook(team.id).colour,
    })),
  urgency(world) {
    const lead = (Math.max(0, ...world.teams.map(progressOf)) - TENSE.fromProgress) / (1 - TENSE.fromProgress);
    return Math.max(lead, 1 - secondsLeft(world) / TENSE.lastSeconds);
  },
  scoreLine({ world }, spider) {
    const team = findTeam(world, spider.team);
    return team ? `${team.banked} / ${targetOf(team)}` : "";
  },
  hint,
  awards: [
    { deed: "catches", top: "Best trapper", keen: "Keen trapper" },
    { deed: "rivals", top: "Fiercest cannibal", keen: "Cannibal" },
    { deed: "closeCalls", top: "Boldest daredevil", keen: "Daredevil" },
    { deed: "meals", top: "Biggest eater", keen: "Hearty eater" },
    { deed: "spun", top: "Master weaver", keen: "Busy weaver" },
    { deed: "haul", top: "Heaviest haul", keen: "Heavy lifter" },
    { deed: "jumps", top: "Highest flyer", keen: "Bouncy" },
    { deed: "powers", top: "Most powered up", keen: "Power seeker" },
    { deed: "banked", top: "Top banker", keen: "Careful saver" },
    { deed: "deaths", top: "Tastiest snack", keen: "Crunchy" },
  ],
  conclude(world, outcome, { seats, shelf }) {
    const trial = recordTime(shelf, world);
    return {
      headline: headline(world, seats, outcome),
      reason: trial ? trialWords(trial) : reasonFor(outcome),
      again: "Rematch",
    };
  },
};

function offers({ settings }: Context): Offer[] {
  const { arena, cast, length } = settings;
  const picked = typeof cast === "string" ? [] : cast;
  return [
    {
      title: "Arena",
      knot: { button: "arena" },
      choices: Array.from(catalogue.arenas.values(), ({ id, name }) =>
        choice(name, id === arena.id, { type: "set-arena", id }),
      ),
    },
    {
      title: "Bugs",
      knot: { button: "cast", shown: castWords(cast) },
      choices: CAST_PRESETS.map((preset) => choice(castWords(preset), preset === cast, { type: "set-cast", preset })),
    },
    {
      title: "Pick them one by one",
      choices: pickableSpecies().map(({ id, name }) =>
        choice(name, picked.includes(id), { type: "toggle-species", id }),
      ),
    },
    {
      title: "Match length",
      knot: { button: "length", title: "First to", shown: String(targetFor(settings)) },
      choices: MATCH_LENGTHS.map((other) =>
        choice(capitalised(other), other === length, { type: "set-length", length: other }),
      ),
    },
  ];
}

const CAST_WORDS: Record<CastPreset, string> = { drawn: "Surprise", starter: "Starters", all: "Everything" };

const castWords = (cast: Settings["cast"]): string =>
  typeof cast === "string" ? CAST_WORDS[cast] : `${cast.length} picked`;

const targetFor = ({ target, length }: Settings): number => target ?? feastTuning.lengths[length].targetPerPlayer;

function castFor({ cast, seed }: Settings, isFirstMatch: boolean): readonly string[] {
  if (typeof cast !== "string") return cast;
  if (cast === "all") return [...catalogue.species.keys()];
  return cast === "starter" || isFirstMatch ? FIRST_CAST : drawCast(createRandom(~seed));
}

function hint(game: Game, spider: Spider): string {
  if (spider.locomotion.kind === "stuck") return "Snared! Hang on…";
  if (spider.points === tuning.body.maxPoints) return "You are full! Go home to bank.";
  if (spider.power) return `${silkNamed(game, spider.power.id).does}.`;
  if (spider.points >= LADEN_POINTS || (spider.points > tuning.spider.startPoints && spider.tally.banked === 0))
    return "Touch your home to bank your points.";
  if (spider.tally.jumps === 0 && game.world.tick > JUMP_HINT_AFTER_TICKS && buttonOf(game, spider).verb === "jump")
    return "Try a jump: hold the button, aim, let go.";
  return spider.tally.meals === 0 ? "Eat bugs with a smaller number than yours." : "";
}
