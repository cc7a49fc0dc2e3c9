import { pointIn } from "../../math/rect.ts";
import { pointOf } from "../../math/vec.ts";
import { IDLE_COMMAND } from "../../protocol/command.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import { report } from "../../sim/events.ts";
import type { ModeAction, Rules } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import { freePlaceNear } from "../../sim/web/placing.ts";
import type { Player, Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { SHARED_LAYOUT, weaveFramework } from "../together/field.ts";
import { outcomeForAll } from "../together/teamwork.ts";
import { bringOnBoss, driveBoss } from "./boss.ts";
import { moveBullets } from "./bullets.ts";
import { moveStarShots, refillGrids, touchStar } from "./collisions.ts";
import { feelMood } from "./mood.ts";
import type { ShowOptions } from "./options.ts";
import { STARS } from "./personas.ts";
import { carryPollen } from "./pollen.ts";
import { endingOf, RATING_TO_WIN, ratingOf, ticksLeft } from "./results.ts";
import { endRide, steerRide } from "./rides.ts";
import data from "./rigging.json" with { type: "json" };
import { takeSac, tendSacs } from "./sacs.ts";
import { flyStar } from "./star.ts";
import { carryTo, directorOf, directorsOf, type ShowGame, type ShowHappening, type ShowState } from "./state.ts";
import { flyOnThread, isSwingReady } from "./threads.ts";
import { readButton, shouldHoldFire } from "./trigger.ts";
import { showTuning } from "./tuning.ts";
import { moveWaveBugs } from "./wave-bugs.ts";

const { rigging, stage, star: STAR, curtain } = showTuning;

/** Spiders start at these shares of the way across the stage, in turn. */
const START_PLACES = [0.44, 0.56, 0.32, 0.68, 0.2, 0.8, 0.08, 0.92];

/** The players lead the waves, and win by almost beating the star. */
export const showtimeRules: Rules<ShowState, ShowHappening, ShowOptions> = {
  effect: {
    traits: { harmless: true, claimFactor: 0 },
  },
  layOut: () => ({ field: SHARED_LAYOUT.field, frame: rigging }),

  initialState({ level, lead, isDebut }) {
    const position = pointIn(stage, 0.5, 0.8);
    return {
      isDebut,
      lead,
      star: {
        persona: STARS[level - 1] ?? STARS[0],
        position,
        previous: position,
        command: IDLE_COMMAND,
        pressedAt: -ticks(10),
        mayBombAt: 0,
        firedAt: 0,
        hitAt: -ticks(10),
        lives: STAR.lives,
        bombs: isDebut ? 0 : STAR.bombs,
        power: 1,
        score: 0,
        mending: 0,
        kills: 0,
        hits: 0,
      },
      tension: 0.5,
      patience: 1,
      bossMeter: 0,
      moodTicks: { bored: 0, flow: 0, overwhelmed: 0 },
      sacs: [],
      waveBugs: [],
      bullets: [],
      beams: [],
      starShots: [],
      pickups: [],
      boss: null,
      directors: {},
    };
  },

  setUp(game, players) {
    weaveFramework(game, { file: "shared/modes/showtime/rigging.json", data });
    for (const player of players) join(game, player);
  },

  join,

  leave(game, spider) {
    const { mode } = game.world;
    endRide(game, spider);
    delete mode.directors[spider.player];
    if (mode.lead === spider.player) mode.lead = null;
  },

  action({ world }, spider) {
    if (spider.player === world.mode.lead) return FIRE_AS_STAR;
    const director = directorOf(world, spider);
    if (!world.mode.boss && !director.ride) return { ...SWING, isIdle: !isSwingReady(world, director) };
    // It may be held while it reloads, so it looks idle only when a shot would do harm.
    return shouldHoldFire(world.mode) ? { ...FIRE, isIdle: true } : FIRE;
  },

  tick(game) {
    const { world } = game;
    const { mode } = world;
    const directors = directorsOf(world);
    for (const bug of mode.waveBugs) bug.previous = pointOf(bug);
    for (const spider of directors) readButton(world, spider);
    if (mode.boss) driveBoss(game, mode.boss);
    else {
      for (const spider of directors) direct(game, spider);
      tendSacs(game);
    }
    moveWaveBugs(game);
    flyStar(game);
    moveBullets(game);
    refillGrids(game.world);
    moveStarShots(game);
    touchStar(game);
    feelMood(game);
    if (mode.bossMeter >= 1 && !mode.boss) bringOnBoss(game);
    if (!mode.isDebut && ticksLeft(world) === ticks(curtain.warningSeconds))
      report(game, "lastCall", pointIn(stage, 0.5, 0.3));
  },

  judge({ world }) {
    return endingOf(world) && outcomeForAll(world, ratingOf(world) >= RATING_TO_WIN);
  },
};

const FIRE_AS_STAR: ModeAction = { label: msg("showtime.button.fire"), how: msg("showtime.button.how.star") };
const FIRE: ModeAction = { label: msg("showtime.button.fire"), how: msg("showtime.button.how.fire") };
const SWING: ModeAction = { label: msg("showtime.button.swing"), how: msg("showtime.button.how.swing") };

function direct(game: ShowGame, spider: Spider): void {
  const { ride } = directorOf(game.world, spider);
  if (ride) steerRide(game, spider, ride);
  else {
    flyOnThread(game, spider);
    takeSac(game, spider);
  }
  carryPollen(game, spider);
}

function join(game: ShowGame, player: Player): void {
  const { world } = game;
  world.mode.directors[player.id] = {
    ride: null,
    hasPollen: false,
    swungAt: -ticks(10),
    readyAt: 0,
    firesAt: null,
    askedAt: -ticks(10),
    pressesSeen: 0,
    isPressed: false,
  };
  const seat = world.spiders.length;
  const row = Math.floor(seat / START_PLACES.length) % 2;
  const start = pointIn(stage, (START_PLACES[seat % START_PLACES.length] ?? 0.5) + 0.05 * row, 0.25 + 0.22 * row);
  const spider = addSpider(game, player, freePlaceNear(world, start));
  carryTo(spider, start);
  Object.assign(spider, { previous: start, points: 0 });
}
