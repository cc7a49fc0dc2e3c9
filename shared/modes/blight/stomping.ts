// A spider fights with its feet. That costs no silk, and is how it earns more.

import { distance, type Vec } from "../../math/vec.ts";
import { isHeld } from "../../protocol/command.ts";
import { changePoints } from "../../sim/creatures/body.ts";
import { hasJustLanded } from "../../sim/creatures/jumping.ts";
import { isAiming } from "../../sim/creatures/spiders.ts";
import { report } from "../../sim/events.ts";
import type { ModeAction } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import { footingOf } from "../../sim/web/graph.ts";
import type { Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { credit } from "../together/teamwork.ts";
import { setMould } from "./mould.ts";
import type { MouldCell } from "./mould-cells.ts";
import { hurtPest, WIDEST_PEST } from "./pests.ts";
import { type BlightGame, type BlightWorld, builderOf, type Pest, partyScaleOf } from "./state.ts";
import { targetsOf } from "./towers.ts";
import { blightTuning } from "./tuning.ts";

const { stomp: STOMP, pests: PESTS } = blightTuning;

const BUTTON: ModeAction<BlightGame> = {
  label: msg("blight.button.stomp"),
  how: msg("blight.button.how.stomp"),
  onPress: stomp,
};

/** With something underfoot the button stomps. Anywhere else it jumps. */
export const stompAction = ({ world }: BlightGame, spider: Spider): ModeAction<BlightGame> | undefined =>
  world.tick < builderOf(world, spider).stompsUntil ? BUTTON : undefined;

/** What a stomp here would hit: the nearest crawler, or else the nearest mould. */
export function underfoot({ mode }: BlightWorld, point: Vec): Pest | MouldCell | undefined {
  const { crawlers, mould } = targetsOf(mode);
  return (
    crawlers.best(point, STOMP.reach + WIDEST_PEST, ({ kind, health }, gap) =>
      health > 0 && gap <= STOMP.reach + PESTS[kind].radius ? gap : Infinity,
    ) ?? mould.best(point, STOMP.reach, ({ index }, gap) => (mode.mould[index] === 1 ? gap : Infinity))
  );
}

/** A landing is a stomp too. The button never changes its use under a thumb that is holding it. */
export function readyFeet(game: BlightGame, spider: Spider): void {
  const { world } = game;
  if (hasJustLanded(game, spider)) stomp(game, spider);
  if (!footingOf(spider) || isAiming(game, spider)) return;
  const builder = builderOf(world, spider);
  if ((isHeld(spider.command) && !builder.isOnRing) || underfoot(world, spider.position))
    builder.stompsUntil = world.tick + ticks(STOMP.lingerSeconds);
}

/** The teammates who are stomping beside this spider. */
export const partnersOf = (world: BlightWorld, spider: Spider): Spider[] =>
  world.spiders.filter((other) => {
    const { stompedAt } = builderOf(world, other);
    return (
      other !== spider &&
      stompedAt !== null &&
      world.tick < stompedAt + ticks(STOMP.together.seconds) &&
      distance(other.position, spider.position) <= STOMP.together.reach
    );
  });

function stomp(game: BlightGame, spider: Spider): void {
  const { world } = game;
  const { player, position } = spider;
  const builder = builderOf(world, spider);
  if (builder.stompedAt !== null && world.tick < builder.stompedAt + ticks(STOMP.restSeconds)) return;
  const isTogether = partnersOf(world, spider).length > 0;
  let hits = 0;
  for (; hits < (isTogether ? STOMP.together.hits : 1); hits++) {
    const target = underfoot(world, position);
    if (!target) break;
    if ("kind" in target) hurtPest(game, target, player);
    else setMould(world.mode, target, false);
  }
  if (hits === 0) return;
  builder.stompedAt = world.tick;
  credit(world, player, hits);
  report(game, isTogether ? "stompedTogether" : "stomped", position, { by: player });
  // A crowd has only the same field to build on, so each of them earns less.
  builder.spool += (hits * partyScaleOf(world)) / (world.spiders.length * STOMP.hitsPerSilk);
  if (builder.spool < 1) return;
  builder.spool--;
  changePoints(game, spider, 1, "meal");
}
