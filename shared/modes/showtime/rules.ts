import { pointIn } from "../../math/rect.ts";
import { IDLE_COMMAND } from "../../protocol/command.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import type { ModeAction, Rules } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import { freePlaceNear } from "../../sim/web/placing.ts";
import type { Player } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { SHARED_LAYOUT, weaveFramework } from "../together/field.ts";
import { outcomeForAll } from "../together/teamwork.ts";
import { bringOnBoss, driveBoss } from "./boss.ts";
import { moveBullets } from "./bullets.ts";
import { moveStarShots, refillGrids, touchStar } from "./collisions.ts";
import { feelMood } from "./mood.ts";
import type { ShowOptions } from "./options.ts";
import { STARS } from "./personas.ts";
import { endingOf, RATING_TO_WIN, ratingOf } from "./results.ts";
import data from "./rigging.json" with { type: "json" };
import { sacAction, tendSacs } from "./sacs.ts";
import { awardExtraLife, flyStar } from "./star.ts";
import { directorOf, type ShowGame, type ShowHappening, type ShowState } from "./state.ts";
import { showTuning } from "./tuning.ts";
import { fadeTurns } from "./turns.ts";
import { moveWaveBugs } from "./wave-bugs.ts";

const { rigging, stage, star: STAR, coldOpen } = showTuning;

/** Spiders start at these shares of the way along the rigging, in turn. */
const START_PLACES = [0.5, 0.33, 0.67, 0.16, 0.84];

/** The players send the waves, and win by almost beating the star. */
export const showtimeRules: Rules<ShowState, ShowHappening, ShowOptions> = {
  effect: {
    traits: { harmless: true, jumpsFree: true, claimFactor: 0, speedFactor: showTuning.speedFactor },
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
        lives: isDebut ? coldOpen.lives : STAR.lives,
        bombs: isDebut ? 0 : STAR.bombs,
        power: 1,
        score: 0,
        extraLifeAt: showTuning.scores.perExtraLife,
        kills: 0,
        hits: 0,
      },
      tension: 0.5,
      patience: 1,
      thrill: 0,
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

  leave({ world: { mode } }, { player }) {
    delete mode.directors[player];
    if (mode.lead === player) mode.lead = null;
  },

  badge: ({ world }, spider) => directorOf(world, spider).secondsToWait,

  action(game, spider) {
    if (spider.player === game.world.mode.lead) return FIRE_AS_STAR;
    return game.world.mode.boss ? FIRE_AS_BOSS : sacAction(game, spider);
  },

  tick(game) {
    const { mode } = game.world;
    if (mode.boss) driveBoss(game, mode.boss);
    else tendSacs(game);
    fadeTurns(mode);
    moveWaveBugs(game);
    flyStar(game);
    moveBullets(game);
    refillGrids(game.world);
    moveStarShots(game);
    touchStar(game);
    awardExtraLife(game);
    feelMood(game);
    if (mode.bossMeter >= 1 && !mode.boss) bringOnBoss(game);
  },

  judge({ world }) {
    return endingOf(world) && outcomeForAll(world, ratingOf(world) >= RATING_TO_WIN);
  },
};

const FIRE_AS_STAR: ModeAction = { label: msg("showtime.button.fire"), how: msg("showtime.button.how.star") };
const FIRE_AS_BOSS: ModeAction = { label: msg("showtime.button.fire"), how: msg("showtime.button.how.boss") };

function join(game: ShowGame, player: Player): void {
  const { world } = game;
  world.mode.directors[player.id] = {
    readyAt: 0,
    secondsToWait: 0,
    recentTurns: 0,
    hold: null,
    shift: 0,
    pressesSeen: 0,
  };
  const spider = addSpider(
    game,
    player,
    freePlaceNear(world, pointIn(rigging, START_PLACES[world.spiders.length % START_PLACES.length] ?? 0.5, 0.9)),
  );
  spider.points = 0;
}
