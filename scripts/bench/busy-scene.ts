import { pond } from "../../shared/content/arenas/pond.ts";
import { catalogue, contentFor } from "../../shared/content/catalogue.ts";
import { heading } from "../../shared/math/angle.ts";
import { pick, randomDirection } from "../../shared/math/random.ts";
import type { Rect } from "../../shared/math/rect.ts";
import { feastRules } from "../../shared/modes/feast/rules.ts";
import type { FeastGame } from "../../shared/modes/feast/state.ts";
import type { Command } from "../../shared/protocol/command.ts";
import { createGame } from "../../shared/sim/create.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { addBug } from "../../shared/sim/creatures/bugs.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import { spin } from "../../shared/sim/web/edit.ts";
import { positionOf } from "../../shared/sim/web/graph.ts";
import { planJumpPath } from "../../shared/sim/web/jump-path.ts";
import { randomPlace } from "../../shared/sim/web/placing.ts";
import { playersFor } from "../support/players.ts";

const PLAYERS = 16;
const BUGS = 60;
const STRANDS = 300;
const JUMP_EVERY_TICKS = 150;
const AIM_TICKS = 30;
const SILKS = [...catalogue.silks.keys()];

/** 16 players with powers, 60 bugs, 300 strands, every silk and the ripples of the Pond. `size` multiplies the bugs, the strands and the area. */
export class BusyScene {
  readonly game: FeastGame;
  private powersGiven = 0;

  constructor(private readonly size = 1) {
    const grow = ({ left, top, right, bottom }: Rect): Rect => ({
      left,
      top,
      right: right * Math.sqrt(size),
      bottom: bottom * Math.sqrt(size),
    });
    const { field, frame } = feastRules.layOut(PLAYERS);
    const rules = { ...feastRules, layOut: () => ({ field: grow(field), frame: grow(frame) }), judge: () => null };
    const players = playersFor(PLAYERS);
    this.game = createGame(contentFor(rules, pond), { seed: 1 }, players, { target: 40 });

    const { web, random } = this.game.world;
    web.strandBudget = STRANDS * size;
    this.topUp();
    for (const strand of web.strands.values()) {
      if (strand.id % 3 === 0) strand.claim = { team: pick(random, players).team, until: Number.MAX_SAFE_INTEGER };
    }
  }

  /** Replaces what has been eaten, has frayed or has run out. It is not part of what is timed. */
  topUp(): void {
    const { world } = this.game;
    const { web, random } = world;
    while (web.strands.size < STRANDS * this.size) {
      const path = planJumpPath(web, randomPlace(world), randomDirection(random));
      if (path?.spins) spin(this.game, path);
    }
    while (world.bugs.length < BUGS * this.size) {
      const species = pick(random, [...catalogue.species.values()]);
      addBug(world, species, positionOf(web, randomPlace(world)), species.gait.arrives !== "flying");
    }
    const strands = [...web.strands.values()];
    const painted = new Set(strands.map(({ silk }) => silk?.id));
    for (const id of SILKS.filter((silk) => !painted.has(silk))) {
      const strand = pick(random, strands);
      strand.silk = { id, until: Number.MAX_SAFE_INTEGER, way: strand.direction };
    }
    for (const spider of world.spiders) {
      const id = !spider.power && isAlive(spider) && SILKS[this.powersGiven++ % SILKS.length];
      if (id) spider.power = { id, until: world.tick + ticks(tuning.silk.powerSeconds) };
    }
  }

  /** Everyone wanders, and aims and jumps every 2.5 s. */
  commands(): Map<PlayerId, Command> {
    const { spiders, tick } = this.game.world;
    return new Map(
      spiders.map(({ player }) => {
        const clock = tick + player * 37;
        const presses = Math.floor((clock + AIM_TICKS) / JUMP_EVERY_TICKS);
        const stick = heading(Math.floor(clock / 90) * (97 + player * 11));
        return [player, { ...stick, presses, releases: Math.floor(clock / JUMP_EVERY_TICKS), cancels: 0 }];
      }),
    );
  }
}
