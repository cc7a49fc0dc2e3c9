import { vecOf } from "../../content/webs/web-file.ts";
import { centreOf } from "../../math/rect.ts";
import { add, vec } from "../../math/vec.ts";
import { addSpider } from "../../sim/creatures/spiders.ts";
import type { Rules } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import { nearestPoint } from "../../sim/web/nearby.ts";
import { freePlaceNear } from "../../sim/web/placing.ts";
import type { Place, Player, Spider } from "../../sim/world.ts";
import { nameOfDrawing } from "../offers.ts";
import { SHARED_LAYOUT, weaveFramework } from "../together/field.ts";
import { outcomeForAll } from "../together/teamwork.ts";
import { actBuilder } from "./builders.ts";
import { offerCorners } from "./corners.ts";
import { closingLandings } from "./landings.ts";
import { type BlightOptions, LEVELS } from "./levels.ts";
import { growMould } from "./mould.ts";
import { MOULD_CELLS } from "./mould-cells.ts";
import { mendNest, strikeBack } from "./nest.ts";
import { clearFallen, movePests } from "./pests.ts";
import { ruleQueen } from "./queen.ts";
import { buildAction } from "./quick-build.ts";
import { moveShells } from "./shells.ts";
import type { BlightGame, BlightHappening, BlightState, BlightWorld } from "./state.ts";
import { isCleared } from "./state.ts";
import { stompAction } from "./stomping.ts";
import { refreshStructures } from "./structures.ts";
import { endLull, sendSwarms } from "./swarms.ts";
import { fireTowers, moveShots } from "./towers.ts";
import { blightTuning } from "./tuning.ts";
import { breakWornStrands } from "./wear.ts";

/** This makes a claim outlast any match. */
const LASTING_CLAIM_FACTOR = 10_000;

/** Spin closed cells that become towers, and destroy the mould's sources and its queen before the nest falls. */
export const blightRules: Rules<BlightState, BlightHappening, BlightOptions> = {
  effect: {
    traits: {
      harmless: true,
      paysForSilk: true,
      claimsOnlyFramework: true,
      claimFactor: LASTING_CLAIM_FACTOR,
      speedFactor: blightTuning.speedFactor,
    },
  },
  layOut: () => SHARED_LAYOUT,

  initialState(options) {
    const { name, web } = levelOf(options);
    const { teaches, vigour } = web;
    const number = options.drawn ? null : options.level;
    const sources = web.sources.map((source) => ({ ...source, route: source.route.map(vecOf) }));
    return {
      level: { number, name, teaches, vigour, sources },
      nest: vec(0, 0),
      nestHealth: 1,
      nestHurtAt: null,
      nestStrikes: 0,
      hasQueenCome: false,
      sources: sources.flatMap(({ wakes, route }) =>
        route.slice(0, 1).map(({ x, y }) => ({
          x,
          y,
          wakesAt: Math.max(1, ticks(wakes)),
          health: 1,
          hurtAt: 0,
          swarmsSent: 0,
          ticksUntilNextSwarm: 0,
          growth: 0,
        })),
      ),
      mould: MOULD_CELLS.map(() => 0),
      mouldRevision: 0,
      pests: [],
      shots: [],
      shells: [],
      structures: [],
      webSignature: "",
      corners: [],
      nextCornersAt: 0,
      cornersRevision: 0,
      ambers: [],
      stains: [],
      builders: {},
    };
  },

  setUp(game, players, options) {
    const { web, mode } = game.world;
    const {
      file,
      web: { points, lines, amber },
    } = levelOf(options);
    mode.nest = weaveFramework(game, { file, data: { points, lines } }, ["nest"]).nest;
    for (const point of amber) {
      const { x, y } = nearestPoint(web, vecOf(point));
      mode.ambers.push({ x, y, readyAt: 0 });
    }
    for (const player of players) join(game, player);
  },

  join,
  leave,
  action: (game, spider) => buildAction(game, spider) ?? stompAction(game, spider),
  jumpTargets: closingLandings,
  returnPlace: ({ world }) => doorstep(world),

  tick(game) {
    offerCorners(game.world);
    for (const spider of game.world.spiders) actBuilder(game, spider);
    refreshStructures(game);
    endLull(game.world);
    growMould(game);
    sendSwarms(game);
    movePests(game);
    ruleQueen(game);
    moveShells(game);
    fireTowers(game);
    moveShots(game);
    strikeBack(game);
    mendNest(game);
    clearFallen(game);
    breakWornStrands(game);
  },

  judge({ world }) {
    if (isCleared(world.mode)) return outcomeForAll(world, true);
    return world.mode.nestHealth <= 0 ? outcomeForAll(world, false) : null;
  },
};

function levelOf({ level: number, drawn }: BlightOptions) {
  if (drawn) return { file: drawn.name, name: nameOfDrawing(drawn), web: drawn };
  const level = LEVELS[number - 1];
  if (!level) throw new Error(`Blight has levels 1 to ${LEVELS.length}, and no level ${number}`);
  return level;
}

function join(game: BlightGame, player: Player): void {
  const { world } = game;
  world.mode.builders[player.id] = {
    hasAmber: false,
    miningTicks: 0,
    dismantlingTicks: 0,
    poisonTicks: 0,
    ticksWithoutPoints: 0,
    wasDead: false,
    isOnRing: false,
    stompsUntil: 0,
    stompedAt: null,
    spool: 0,
  };
  addSpider(game, player, doorstep(world));
}

/** What the player built stands on as nobody's, so that anyone may dismantle it. */
function leave({ world: { mode } }: BlightGame, { player }: Spider): void {
  delete mode.builders[player];
  for (const made of [...mode.structures, ...mode.shots]) if (made.builder === player) made.builder = null;
}

/** Spiders start beside the nest, where it hides nobody and a first jump has a corner to cross. */
const doorstep = (world: BlightWorld): Place => {
  const { nest } = world.mode;
  return freePlaceNear(world, add(nest, vec(nest.x > centreOf(world.web.frame).x + 200 ? -150 : 150, 0)));
};
