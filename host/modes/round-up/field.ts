import { add, advance, magnitude, mix, vec } from "../../../shared/math/vec.ts";
import { growthOf } from "../../../shared/modes/minigame.ts";
import { type Aphid, penOf, type RoundUpGame, SIDES, type Side } from "../../../shared/modes/round-up/state.ts";
import { roundUpTuning } from "../../../shared/modes/round-up/tuning.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, atAngle, easeOut, type Frame, fadeSince } from "../../view/frame.ts";
import { APHIDS, penPicture, wrap } from "./art.ts";

const { pen, flock } = roundUpTuning;
/** A pen shows this many of its aphids, in a spiral from the middle. */
const PENNED = { most: 24, spacing: 21, size: 0.62 };
const GOLDEN_ANGLE = 2.4;
const SIZE = { green: 1.2, gold: 1.65 };
const RUNNING_SPEED = 90;

export function drawField(frame: Frame, game: RoundUpGame): void {
  for (const side of SIDES) drawPen(frame, game, side);
  const goldLast = [...game.world.mode.aphids].sort((one, other) => one.worth - other.worth);
  for (const aphid of goldLast) drawAphid(frame, game, aphid);
}

function drawPen(frame: Frame, { world }: RoundUpGame, side: Side): void {
  const { layers, lettering, seconds, isCalm } = frame;
  const { points, filledAt } = world.mode.pens[side];
  const [centre, growth] = [penOf(world, side), growthOf(world)];
  const swell = points > 0 ? fadeSince(frame, filledAt, 0.25) : 0;
  layers.markings.draw(penPicture(side), centre, { scale: growth * (1 + 0.07 * swell) });
  for (let index = Math.min(points, PENNED.most) - 1; index >= 0; index--) {
    const at = advance(centre, atAngle(index * GOLDEN_ANGLE), growth * PENNED.spacing * Math.sqrt(index + 0.3));
    const hop = isCalm ? 0 : 5 * Math.abs(Math.sin(4 * seconds + index));
    layers.markings.draw(APHIDS.green.calm, above(at, hop), { scale: growth * PENNED.size });
  }
  const board = add(centre, vec(0, -(pen.radius + 62) * growth));
  frame.captions.place(lettering.words(msg("number", { number: points })), board, { size: 2.4 + 0.6 * swell });
}

function drawAphid(frame: Frame, { world }: RoundUpGame, aphid: Aphid): void {
  const { layers, blend, seconds, isCalm, creatureScale } = frame;
  const { id, worth, velocity, trapped, isScared, landsAt } = aphid;
  const at = mix(aphid.previous, aphid.position, blend);
  const aloft = Math.min(1, Math.max(0, landsAt - world.tick - blend) / ticks(flock.arrivalSeconds));
  const kind = worth > 1 ? "gold" : "green";
  const size = creatureScale * SIZE[kind] * easeOut(1 - aloft);
  const isFrantic = trapped !== null || magnitude(velocity) > RUNNING_SPEED;
  const gait = isCalm ? 0 : Math.sin(seconds * (isFrantic ? 22 : 6) + id);
  const hopped = above(at, 120 * aloft + Math.abs(gait) * (isFrantic ? 9 : 3));
  const pose = { scale: velocity.x < 0 ? -size : size, scaleY: size, rotation: gait * (trapped ? 0.4 : 0.08) };
  layers.bugs.draw(APHIDS[kind][isScared ? "scared" : "calm"], hopped, pose);
  if (trapped) layers.bugs.draw(wrap(trapped.side), hopped, pose);
}
