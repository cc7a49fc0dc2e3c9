// What each player should do next: fetch food, or take it home.

import { lowest } from "../../math/scalar.ts";
import { distance, type Vec } from "../../math/vec.ts";
import { isHidden } from "../../sim/creatures/body.ts";
import { buttonOf } from "../../sim/creatures/button.ts";
import { canEat } from "../../sim/creatures/can-eat.ts";
import type { Silk } from "../../sim/game.ts";
import { creaturesOf, silkNamed } from "../../sim/lookup.ts";
import { ticks, tuning } from "../../sim/tuning.ts";
import { strandsUnder } from "../../sim/web/graph.ts";
import type { Spider } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import type { Hint } from "../mode.ts";
import { catchUpFor } from "./finale.ts";
import { homeOf, teamOf } from "./homes.ts";
import type { FeastGame } from "./state.ts";

const JUMP_HINT_AFTER_TICKS = ticks(15);
const LADEN_POINTS = 5;
/** Food this near to something that could eat the spider counts as this much farther away. */
const GUARDED = { within: 200, detour: 900 };

export function hint(game: FeastGame, spider: Spider): Hint {
  if (spider.locomotion.kind === "stuck") return { line: msg("feast.hint.stuck") };
  const errand = errandFor(game, spider);
  const silk = silkToExplain(game, spider);
  return silk ? { ...errand, line: msg("feast.hint.power", { does: silk.does }) } : errand;
}

function errandFor(game: FeastGame, spider: Spider): Hint {
  const { world } = game;
  const { points, tally } = spider;
  const team = teamOf(world, spider);
  const home = homeOf(world, team);
  const hasCatch = points > tuning.spider.startPoints;
  if (points === tuning.body.maxPoints) return { line: msg("feast.hint.full"), goal: home };
  if (hasCatch && catchUpFor(world, team, 1) > 0) return { line: msg("feast.hint.double"), goal: home };
  const food = foodFor(game, spider);
  if (hasCatch && (points >= LADEN_POINTS || tally.merit === 0 || !food))
    return { line: msg("feast.hint.bank"), goal: home };
  const hasYetToJump = tally.jumps === 0 && world.tick > JUMP_HINT_AFTER_TICKS && buttonOf(game, spider).use === "jump";
  // With no food about there is time for a trap, and home is a safe place to spin one.
  return { line: hasYetToJump || !food ? msg("feast.hint.jump") : msg("feast.hint.eat"), goal: food ?? home };
}

function foodFor(game: FeastGame, spider: Spider): Vec | undefined {
  const { world } = game;
  // An arrow must not give away what the screen hides.
  const seen = creaturesOf(world).filter((other) => !isHidden(world, other));
  const prey = seen.filter((other) => other.kind === "bug" && other.points > 0 && canEat(game, spider, other).allowed);
  const predators = seen.filter((other) => canEat(game, other, spider).allowed);
  const isGuarded = (place: Vec): boolean =>
    predators.some(({ position }) => distance(position, place) < GUARDED.within);
  return lowest(
    [...prey.map(({ position }) => position), ...world.mode.loot.map(({ at }) => at)],
    (place) => distance(place, spider.position) + (isGuarded(place) ? GUARDED.detour : 0),
  );
}

/** Only one that harms, or that changes what the button does, matters more than the goal. */
function silkToExplain(game: FeastGame, spider: Spider): Silk | undefined {
  const underfoot = strandsUnder(game.world.web, spider).flatMap(({ silk }) => silk ?? []);
  const hasNewButton = buttonOf(game, spider).use !== "jump";
  return [...(spider.power ? [spider.power] : []), ...underfoot]
    .map(({ id }) => silkNamed(game, id))
    .find(({ harms, family }) => harms || (hasNewButton && family === "jumping"));
}
