import { centreOf } from "../../../math/rect.ts";
import { add, vec } from "../../../math/vec.ts";
import { addSpider } from "../../../sim/creatures/spiders.ts";
import type { Mode } from "../../../sim/game.ts";
import { ticks } from "../../../sim/tuning.ts";
import { nearestPoint } from "../../../sim/web/nearby.ts";
import { freePlaceNear } from "../../../sim/web/placing.ts";
import type { Place, Player, World } from "../../../sim/world.ts";
import { scenery } from "../../arenas/scenery.ts";
import { SHARED_LAYOUT, weaveFramework } from "../together/field.ts";
import { outcomeForAll } from "../together/teamwork.ts";
import type { Level } from "./level-file.ts";
import { LEVELS } from "./levels.ts";
import { growMould } from "./mould.ts";
import { MOULD_CELLS } from "./mould-cells.ts";
import { strikeBack } from "./nest.ts";
import { clearFallen, movePests } from "./pests.ts";
import { moveShells } from "./shells.ts";
import type { BlightGame, BlightState } from "./state.ts";
import { refreshStructures } from "./structures.ts";
import { sendSwarms } from "./swarms.ts";
import { fireTowers, moveShots } from "./towers.ts";
import { blightTuning } from "./tuning.ts";
import { breakWornStrands } from "./wear.ts";
import { work } from "./work.ts";

/** Longer than any match. */
const LASTING_CLAIMS = 10_000;

/** Spin closed cells that become towers, and destroy the mould's sources before the nest falls. */
export const blightWith = (levels: readonly Level[]): Mode<BlightState> => ({
  id: "blight",
  name: "Blight",
  isCooperative: true,
  levels: levels.length,
  arena: scenery("allotment", "Allotment"),
  effect: {
    traits: {
      harmless: true,
      paysForSilk: true,
      claimsOnlyFramework: true,
      claimFactor: LASTING_CLAIMS,
      speedFactor: blightTuning.speedFactor,
    },
  },
  layOut: () => SHARED_LAYOUT,

  initialState(setup) {
    const level = levels[setup.level - 1];
    if (!level) throw new Error(`Blight has levels 1 to ${levels.length}, and no level ${setup.level}`);
    return {
      level,
      nest: vec(0, 0),
      nestHealth: 1,
      nestStrikes: 0,
      sources: level.sources.flatMap(({ wakes, route }) =>
        route.slice(0, 1).map(({ x, y }) => ({
          x,
          y,
          wakesAt: Math.max(1, ticks(wakes)),
          health: 1,
          hurtAt: 0,
          swarmsSent: 0,
          swarmInTicks: ticks(blightTuning.swarm.firstSeconds),
          growth: 0,
        })),
      ),
      mould: MOULD_CELLS.map(() => 0),
      mouldRevision: 0,
      pests: [],
      shots: [],
      shells: [],
      structures: [],
      silkSignature: "",
      crumbs: [],
      ambers: [],
      stains: [],
      chores: new Map(),
    };
  },

  setUp(game, players) {
    const { web, mode } = game.world;
    const { file, points, lines, amber } = mode.level;
    mode.nest = weaveFramework(game, { file, data: { points, lines } }, ["nest"]).nest;
    for (const point of amber) {
      const { x, y } = nearestPoint(web, point);
      mode.ambers.push({ x, y, readyAt: 0 });
    }
    for (const player of players) join(game, player);
  },

  join,
  returnPlace: ({ world }) => doorstep(world),

  tick(game) {
    for (const spider of game.world.spiders) work(game, spider);
    refreshStructures(game);
    growMould(game);
    sendSwarms(game);
    movePests(game);
    moveShells(game);
    fireTowers(game);
    moveShots(game);
    strikeBack(game);
    clearFallen(game);
    breakWornStrands(game);
  },

  judge({ world }) {
    const { sources, nestHealth } = world.mode;
    if (sources.every(({ health }) => health <= 0)) return outcomeForAll(world, true, "cleared");
    return nestHealth <= 0 ? outcomeForAll(world, false, "nest") : null;
  },
});

export const blight = blightWith(LEVELS);

function join(game: BlightGame, player: Player): void {
  const { world } = game;
  world.mode.chores.set(player.id, {
    hasAmber: false,
    miningTicks: 0,
    holdTicks: 0,
    poisonTicks: 0,
    brokeTicks: 0,
    wasDead: false,
  });
  addSpider(game, player, doorstep(world));
}

/** Beside the nest, where it hides nobody and a first jump has a corner to cross. */
const doorstep = (world: World<BlightState>): Place => {
  const { nest } = world.mode;
  return freePlaceNear(world, add(nest, vec(nest.x > centreOf(world.web.frame).x + 200 ? -150 : 150, 0)));
};
