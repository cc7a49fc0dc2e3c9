import { heading, rotate } from "../../../math/angle.ts";
import { clampInto } from "../../../math/rect.ts";
import { add, advance, vec } from "../../../math/vec.ts";
import { isHeld } from "../../../protocol/command.ts";
import { tempoOf } from "../../../sim/casting.ts";
import { tiltOf } from "../../../sim/creatures/stick.ts";
import { ticks } from "../../../sim/tuning.ts";
import { moodOf } from "./mood.ts";
import { wound } from "./seeds.ts";
import { DECIDE_TICKS, think } from "./star-mind.ts";
import type { Show, ShowGame } from "./state.ts";
import { announce, FLIGHT_ROOM, isOnStage, leadOf, ride } from "./state.ts";
import { showTuning } from "./tuning.ts";

const { star: STAR } = showTuning;
const UP = vec(0, -1);
/** For each power, the ways that its seeds go. */
const SPREADS = [[0], [-3, 3], [-9, 0, 9]].map((angles) => angles.map((degrees) => rotate(UP, heading(degrees))));
const BOMB_DAMAGE = 6;

export const isReeling = ({ tick, mode }: Show): boolean => tick < mode.star.hitAt + ticks(STAR.safeSeconds);

/** Obeys a stick and a button: a player's, if one has the star's seat, and otherwise its own. */
export function flyStar(game: ShowGame): void {
  const { world } = game;
  const { star } = world.mode;
  const lead = leadOf(world);
  const command = lead?.command ?? (world.tick % DECIDE_TICKS === 0 ? think(world, star.command) : star.command);
  star.previous = star.position;
  star.position = clampInto(FLIGHT_ROOM, advance(star.position, tiltOf(command), STAR.speed * tempoOf(world)));
  if (lead) ride(lead, add(star.position, vec(0, 78)));

  const isPressed = command.presses > star.command.presses;
  if (isPressed && world.tick - star.pressedAt <= ticks(STAR.doubleTapSeconds)) bomb(game);
  if (isPressed) star.pressedAt = world.tick;
  star.command = command;
  if (!(isPressed || isHeld(command)) || world.tick < star.firedAt + STAR.reloadSeconds / tempoOf(world)) return;
  star.firedAt = world.tick;
  for (const direction of SPREADS[star.power - 1] ?? [])
    world.mode.seeds.push({ x: star.position.x, y: star.position.y - 40, direction });
  announce(game, "starFired", star.position);
}

function bomb(game: ShowGame): void {
  const { world } = game;
  const { mode } = world;
  if (mode.star.bombs === 0 || world.tick < mode.star.mayBombAt) return;
  mode.star.mayBombAt = world.tick + ticks(STAR.betweenBombsSeconds);
  mode.star.bombs--;
  mode.bullets = [];
  mode.beams = [];
  for (const extra of mode.extras) if (isOnStage(world, extra)) wound(game, extra, BOMB_DAMAGE);
  announce(game, "bombed", mode.star.position, { by: world.setup.lead });
}

/** So that a well-run show does not wear its star down by bad luck alone. */
export function awardExtraLife(game: ShowGame): void {
  const { mode, setup } = game.world;
  const { star } = mode;
  if (star.score < star.extraLifeAt) return;
  star.extraLifeAt += showTuning.scores.perExtraLife;
  if (mode.boss || setup.isDebut || moodOf(mode) !== "flow" || star.lives === 0 || star.lives >= STAR.lives) return;
  star.lives++;
  announce(game, "extraLife", star.position);
}
