import { heading, rotate } from "../../math/angle.ts";
import { clampInto } from "../../math/rect.ts";
import { add, advance, vec } from "../../math/vec.ts";
import { isHeld } from "../../protocol/command.ts";
import { tempoOf } from "../../sim/casting.ts";
import { tiltOf } from "../../sim/creatures/stick.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { wound } from "./collisions.ts";
import { DECIDE_TICKS, nextStarCommand } from "./star-mind.ts";
import { carryTo, FLIGHT_ROOM, leadOf, type ShowGame } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { star: STAR } = showTuning;
const UP = vec(0, -1);
/** Each level of power fires its shots in these directions. */
const SPREADS = [[0], [-3, 3], [-9, 0, 9]].map((angles) => angles.map((degrees) => rotate(UP, heading(degrees))));
const BOMB_DAMAGE = 6;

/** The star obeys a stick and a button, so the lead and the computer play it by the same rules. */
export function flyStar(game: ShowGame): void {
  const { world } = game;
  const { star } = world.mode;
  const lead = leadOf(world);
  const command =
    lead?.command ?? (world.tick % DECIDE_TICKS === 0 ? nextStarCommand(world, star.command) : star.command);
  star.previous = star.position;
  star.position = clampInto(FLIGHT_ROOM, advance(star.position, tiltOf(command), STAR.speed * tempoOf(world)));
  if (lead) carryTo(lead, add(star.position, vec(0, 78)));

  const isPressed = command.presses > star.command.presses;
  if (isPressed && world.tick - star.pressedAt <= ticks(STAR.doubleTapSeconds)) bomb(game);
  if (isPressed) star.pressedAt = world.tick;
  star.command = command;
  if (!(isPressed || isHeld(command)) || world.tick < star.firedAt + STAR.reloadSeconds / tempoOf(world)) return;
  star.firedAt = world.tick;
  for (const direction of SPREADS[star.power - 1] ?? [])
    world.mode.starShots.push({ x: star.position.x, y: star.position.y - 40, direction });
  report(game, "starFired", star.position);
}

function bomb(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  if (mode.star.bombs === 0 || world.tick < mode.star.mayBombAt) return;
  mode.star.mayBombAt = world.tick + ticks(STAR.betweenBombsSeconds);
  mode.star.bombs--;
  mode.bullets = [];
  mode.beams = [];
  for (const bug of mode.waveBugs) wound(game, bug, BOMB_DAMAGE);
  report(game, "bombed", mode.star.position, { by: world.mode.lead });
}
