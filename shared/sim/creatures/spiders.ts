import { lastOf, lerp } from "../../math/scalar.ts";
import { type Vec, vec } from "../../math/vec.ts";
import { type Command, IDLE_COMMAND, isHeld } from "../../protocol/command.ts";
import { traitsOf } from "../effects/active.ts";
import type { Game } from "../game.ts";
import { TICK_SECONDS, ticks, tuning } from "../tuning.ts";
import { footingOf, strandOf } from "../web/graph.ts";
import { nearestPlace } from "../web/nearby.ts";
import type { Place, Player, Spider } from "../world.ts";
import { jumpAimOf } from "./assist.ts";
import { appearAt, createBody } from "./body.ts";
import { buttonOf } from "./button.ts";
import { continueJump, tryJump } from "./jumping.ts";
import { claimByWalking, seize } from "./markings.ts";
import { yieldToShove } from "./shove.ts";
import { continueFlight, takeOff } from "./spider-flight.ts";
import { directionOf } from "./stick.ts";
import { updateTrap } from "./traps.ts";
import { stepBack, walk } from "./walking.ts";

/** This tick's stick, and those as far back as a release may look. */
const REMEMBERED_STICKS = 1 + ticks(tuning.jump.stickMemorySeconds);

export function addSpider(game: Game, player: Player, place: Place): Spider {
  const { world } = game;
  const spider: Spider = {
    kind: "spider",
    ...createBody(world, 0, vec(0, 0)),
    player: player.id,
    team: player.team,
    assisted: player.assisted,
    luck: player.luck ?? 1,
    bumpReadyAt: 0,
    delayTicks: 0,
    command: IDLE_COMMAND,
    recentSticks: [],
    power: null,
    jumpReadyAt: 0,
    droppedInAt: 0,
    safeUntil: 0,
    grazing: null,
    closeCallReadyAt: 0,
    gainedSinceDeath: true,
    tally: { jumps: 0, spun: 0, meals: 0, deaths: 0, merit: 0 },
  };
  world.spiders.push(spider);
  dropIn(game, spider, place);
  return spider;
}

export function returnDeadSpiders(game: Game): void {
  const { world } = game;
  for (const spider of world.spiders) {
    const { locomotion } = spider;
    if (locomotion.kind !== "dead" || world.tick < locomotion.diedAt + ticks(tuning.spider.respawnSeconds)) continue;
    dropIn(game, spider, returnPlaceOf(game, spider));
  }
}

export const returnPlaceOf = (game: Game, spider: Spider): Place =>
  game.content.rules.returnPlace?.(game, spider) ?? nearestPlace(game.world.web, spider.position);

function dropIn(game: Game, spider: Spider, place: Place): void {
  appearAt(game.world, spider, place);
  spider.points = tuning.spider.startPoints;
  spider.droppedInAt = game.world.tick;
  spider.safeUntil = game.world.tick + ticks(tuning.spider.graceSeconds);
  game.events.push({ type: "returned", at: spider.position, player: spider.player });
}

/** Aiming is read from the button and never stored, so no refusal can leave a spider locked in it. */
export function isAiming(game: Game, spider: Spider): boolean {
  if (!isHeld(spider.command) || !footingOf(spider)) return false;
  const action = game.content.rules.action?.(game, spider);
  return !action || action.isAimed === true;
}

/** The way that a release would jump now: the stick, or where it pointed a moment ago. */
export const aimOf = (spider: Spider): Vec | null =>
  lastOf(spider.recentSticks) ?? spider.recentSticks.find((stick) => stick !== null) ?? null;

export function walkingSpeed(game: Game, spider: Spider): number {
  const { emptySpeed, fullSpeed } = tuning.walk;
  return lerp(emptySpeed, fullSpeed, spider.points / tuning.body.maxPoints) * traitsOf(game, spider).speedFactor;
}

export function actSpider(game: Game, spider: Spider, command: Command): void {
  const pressed = command.presses > spider.command.presses;
  const released = command.releases > spider.command.releases;
  const stick = directionOf(command);
  spider.command = command;
  if (spider.recentSticks.push(stick) > REMEMBERED_STICKS) spider.recentSticks.shift();

  // A player who sees the game late aims from where they saw their spider stop.
  if (pressed && isAiming(game, spider))
    stepBack(game, spider, spider.delayTicks, walkingSpeed(game, spider) * TICK_SECONDS);
  if (pressed && footingOf(spider)) buttonOf(game, spider).action?.onPress?.(game, spider, stick);
  if (released && footingOf(spider)) useButton(game, spider);
  if (isAiming(game, spider) && buttonOf(game, spider).use === "fly") takeOff(game, spider);
  const { locomotion } = spider;
  if (locomotion.kind === "jumping") continueJump(game, spider, locomotion);
  else if (locomotion.kind === "flying")
    continueFlight(game, spider, stick, isHeld(command) ? "held" : released ? "released" : "cancelled");
  else if (footingOf(spider) && !yieldToShove(game, spider)) {
    const aiming = isAiming(game, spider);
    walk(game, spider, aiming ? null : stick, walkingSpeed(game, spider) * TICK_SECONDS);
    if (aiming && stick) spider.facing = stick;
  }
  claimUnderfoot(game, spider);
  updateTrap(game, spider);
}

function useButton(game: Game, spider: Spider): void {
  const { tick } = game.world;
  const aim = aimOf(spider);
  const { use, action, aimed, tap } = buttonOf(game, spider);
  if (action || use === "fly") return;
  if (aim && !aimed) {
    tryJump(game, spider, jumpAimOf(game, spider, aim));
    return;
  }
  // The other actions share the jump's rest, or mashing the button would pin everyone else down.
  const isRested = tick >= spider.jumpReadyAt;
  const target = aim && aimed?.target(game, spider, aim);
  if (aim && !(target && isRested)) {
    game.events.push({
      type: "refused",
      at: spider.position,
      player: spider.player,
      reason: target ? "resting" : "no-target",
    });
  } else if (isRested && (target || tap)) {
    spider.jumpReadyAt = tick + ticks(tuning.jump.cooldownSeconds);
    if (target) aimed?.perform(game, spider, target);
    else tap?.perform(game, spider);
  }
}

function claimUnderfoot(game: Game, spider: Spider): void {
  const { locomotion } = spider;
  if (locomotion.kind !== "strand") return;
  const strand = strandOf(game.world.web, locomotion.strand);
  if (strand.claim && strand.claim.team !== spider.team && traitsOf(game, spider).stealsClaims)
    seize(game, strand, spider, tuning.claim.walkedSeconds);
  else if (
    locomotion.enteredAt !== null &&
    game.world.tick >= locomotion.enteredAt + ticks(tuning.claim.stayToClaimSeconds)
  )
    claimByWalking(game, strand, spider);
}
