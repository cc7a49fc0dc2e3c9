import { pointIn } from "../../../math/rect.ts";
import { IDLE_COMMAND } from "../../../protocol/command.ts";
import { addSpider } from "../../../sim/creatures/spiders.ts";
import type { Mode, ModeAction } from "../../../sim/game.ts";
import { ticks } from "../../../sim/tuning.ts";
import { freePlaceNear } from "../../../sim/web/placing.ts";
import type { Player } from "../../../sim/world.ts";
import { scenery } from "../../arenas/scenery.ts";
import { SHARED_LAYOUT, weaveFramework } from "../together/field.ts";
import { outcomeForAll } from "../together/teamwork.ts";
import { bringOnBoss, driveBoss } from "./boss.ts";
import { moveBullets } from "./bullets.ts";
import { moveExtras } from "./extras.ts";
import { refillGrids } from "./grids.ts";
import { feelMood } from "./mood.ts";
import { STARS } from "./personas.ts";
import { endingOf, ratingOf, STARS_TO_WIN } from "./ratings.ts";
import data from "./rigging.json" with { type: "json" };
import { sacAction, tendSacs } from "./sacs.ts";
import { resolveSeeds } from "./seeds.ts";
import { awardExtraLife, flyStar } from "./star.ts";
import { touchStar } from "./star-shapes.ts";
import type { ShowGame, ShowState } from "./state.ts";
import { showTuning } from "./tuning.ts";
import { forgetTurns } from "./turns.ts";

const { rigging, stage, star: STAR, coldOpen } = showTuning;

/** Along the rigging, in the order in which they are taken. */
const SEATS = [0.5, 0.33, 0.67, 0.16, 0.84];

/** The players send the waves, and win by almost beating the star. */
export const showtime: Mode<ShowState> = {
  id: "showtime",
  name: "Showtime",
  isCooperative: true,
  levels: STARS.length,
  arena: scenery("theatre", "Theatre"),
  effect: {
    traits: { harmless: true, weightless: true, jumpsFree: true, claimFactor: 0, speedFactor: showTuning.speedFactor },
  },
  layOut: () => ({ field: SHARED_LAYOUT.field, frame: rigging }),

  initialState({ level, isDebut }) {
    const position = pointIn(stage, 0.5, 0.8);
    return {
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
      meter: 0,
      moodTicks: { bored: 0, flow: 0, overwhelmed: 0 },
      sacs: [],
      extras: [],
      bullets: [],
      beams: [],
      seeds: [],
      pickups: [],
      boss: null,
      directors: new Map(),
    };
  },

  setUp(game, players) {
    weaveFramework(game, { file: "shared/content/modes/showtime/rigging.json", data });
    for (const player of players) join(game, player);
  },

  join,

  action(game, spider) {
    if (spider.player === game.world.setup.lead) return FIRE_AS_STAR;
    return game.world.mode.boss ? FIRE_AS_BOSS : sacAction(game, spider);
  },

  tick(game) {
    const { mode } = game.world;
    if (mode.boss) driveBoss(game, mode.boss);
    else tendSacs(game);
    forgetTurns(mode);
    moveExtras(game);
    flyStar(game);
    moveBullets(game);
    refillGrids(game.world);
    resolveSeeds(game);
    touchStar(game);
    awardExtraLife(game);
    feelMood(game);
    if (mode.meter >= 1 && !mode.boss) bringOnBoss(game);
  },

  judge({ world }) {
    const reason = endingOf(world);
    return reason && outcomeForAll(world, ratingOf(world) >= STARS_TO_WIN, reason);
  },
};

const FIRE_AS_STAR: ModeAction = { verb: "fire", how: "Hold. Tap twice to bomb" };
const FIRE_AS_BOSS: ModeAction = { verb: "fire", how: "Tap or hold" };

function join(game: ShowGame, player: Player): void {
  const { world } = game;
  world.mode.directors.set(player.id, { readyAt: 0, recentTurns: 0, hold: null, shift: 0, presses: 0 });
  const spider = addSpider(
    game,
    player,
    freePlaceNear(world, pointIn(rigging, SEATS[world.spiders.length % SEATS.length] ?? 0.5, 0.9)),
  );
  spider.points = 0;
}
