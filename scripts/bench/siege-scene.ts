import { contentFor } from "../../shared/content/catalogue.ts";
import { nextRandom, pick, randomDirection } from "../../shared/math/random.ts";
import { centreOf, pointIn, widthOf } from "../../shared/math/rect.ts";
import type { Vec } from "../../shared/math/vec.ts";
import { sitesOf } from "../../shared/modes/blight/bot-sites.ts";
import { LEVELS } from "../../shared/modes/blight/levels.ts";
import { blight } from "../../shared/modes/blight/mode.ts";
import { setMould } from "../../shared/modes/blight/mould.ts";
import { MOULD_CELLS } from "../../shared/modes/blight/mould-cells.ts";
import { routesOf } from "../../shared/modes/blight/routes.ts";
import type { BlightGame } from "../../shared/modes/blight/state.ts";
import { refreshStructures } from "../../shared/modes/blight/structures.ts";
import { addPest } from "../../shared/modes/blight/swarms.ts";
import type { Command } from "../../shared/protocol/command.ts";
import { createGame } from "../../shared/sim/create.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { spin } from "../../shared/sim/web/edit.ts";
import { playersFor } from "../support/players.ts";

const PESTS = 2000;
const SHOTS = 500;
const STRUCTURES = 60;
const KINDS = ["mite", "mite", "mite", "mite", "mite", "mite", "midge", "midge", "slug", "mortar"] as const;

/** Blight's last level with 4 players, 2,000 pests, 500 shots, 60 structures and half the field under mould. `size` multiplies the pests. */
export class SiegeScene {
  readonly game: BlightGame;

  constructor(private readonly size = 1) {
    this.game = createGame(contentFor({ ...blight.rules, judge: () => null }), { seed: 1 }, playersFor(4), {
      level: LEVELS.length,
      drawn: null,
    });
    for (const source of this.game.world.mode.sources) Object.assign(source, { wakesAt: 1 });
    this.topUp();
  }

  /** Replaces what has been shot, eaten or spent. It is not part of what is timed. */
  topUp(): void {
    const { game } = this;
    const { world } = game;
    const { mode, web, random, field, spiders } = world;
    mode.nestHealth = 1;
    for (const strand of web.strands.values()) strand.wear = 0;
    for (const source of mode.sources) source.health = 1;
    const isOutskirts = ({ x }: Vec): boolean => Math.abs(x - centreOf(web.frame).x) > widthOf(web.frame) / 4;
    for (const cell of MOULD_CELLS) if (isOutskirts(cell) && !mode.mould[cell.index]) setMould(mode, cell, true);
    while (mode.structures.length < STRUCTURES) {
      spin(game, pick(random, sitesOf(web)));
      for (const strand of web.strands.values())
        strand.claim ??= { team: pick(random, spiders).team, until: Number.MAX_SAFE_INTEGER };
      refreshStructures(game);
    }
    const routes = routesOf(mode);
    while (mode.pests.length < PESTS * this.size) {
      const source = mode.pests.length % routes.length;
      addPest(world, pick(random, KINDS), source, nextRandom(random) * ((routes[source]?.length ?? 0) - 150));
    }
    while (mode.shots.length < SHOTS) {
      const { x, y } = pointIn(field, nextRandom(random), nextRandom(random));
      mode.shots.push({
        x,
        y,
        direction: randomDirection(random),
        seeks: "crawlers",
        until: world.tick + ticks(0.6),
        builder: null,
      });
    }
  }

  commands(): Map<PlayerId, Command> {
    return new Map();
  }
}
