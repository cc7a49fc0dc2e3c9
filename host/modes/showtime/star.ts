import { centreOf } from "../../../shared/math/rect.ts";
import { add, mix, type Vec, vec } from "../../../shared/math/vec.ts";
import { moodOf } from "../../../shared/modes/showtime/mood.ts";
import { isOnEdge, isReeling, leadOf, type Show } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { above, type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import { HOOP } from "../../view/looks/marks.ts";
import { GOLD, tintOf } from "../../view/paper/palette.ts";
import { GOLD_ZONE, heartPicture, heartsPicture, placeOfHeart } from "./art/hearts.ts";
import { NOSE, PLASTER, STAR_ENLARGEMENT, starPicture } from "./art/star.ts";

const SPIT_TICKS = ticks(0.08);
const WINCE_SECONDS = 0.7;
/** From the star's nose: how far its head and its hearts reach, and where it speaks. */
const BODY = { up: 165, across: 110, hearts: 160, heartsAcross: 240, speech: 350 };
/** The hearts go no lower, or a teaching card would cover them. */
const LOWEST_HEARTS = showTuning.stage.bottom - 40;
/** From this far a shot takes over a second, which gives the star time to dodge it. */
const FAIR_RANGE = 1.3 * showTuning.bullet.speed;
/** It says that it is leaving once its patience is down to this. */
const THIN_PATIENCE = 0.75;

const placeOfStar = ({ blend }: Frame, { mode: { star } }: Show): Vec => mix(star.previous, star.position, blend);

export function drawStar(frame: Frame, world: Show): void {
  const { layers, captions, lettering } = frame;
  const { star } = world.mode;
  const at = placeOfStar(frame, world);
  const feeling = fadeSince(frame, star.hitAt, WINCE_SECONDS) > 0 ? "hurt" : moodOf(world.mode);
  const isSpitting = feeling !== "hurt" && !frame.isCalm && world.tick < star.firedAt + SPIT_TICKS;
  layers.aims.draw(starPicture(star.persona.id)(feeling)(isSpitting ? 1 : 0), at, {
    scale: STAR_ENLARGEMENT,
    rotation: (star.position.x - star.previous.x) * 0.012,
  });
  // Whoever plays the star has to see its nose, even under their own hat.
  layers[leadOf(world) ? "tags" : "aims"].draw(isReeling(world) ? PLASTER : NOSE, at);
  const { up, across, hearts, heartsAcross, speech } = BODY;
  captions.keepClear({ left: at.x - across, top: at.y - up, right: at.x + across, bottom: at.y + hearts });
  captions.keepClear({
    left: at.x - heartsAcross,
    top: at.y + across,
    right: at.x + heartsAcross,
    bottom: at.y + heartsAcross,
  });
  if (world.mode.boss) return;
  // The star asks for one thing at a time, and a complaint comes before any request to shoot.
  const complaint = complaintOf(world);
  const inward = at.x > centreOf(world.field).x ? -1 : 1;
  if (complaint) captions.place(lettering.words(complaint), vec(at.x + inward * speech, at.y), { size: 1.3 });
  else if (!isOnEdge(world.mode)) drawLabel(frame, msg("showtime.field.shoot"), at, up, "goal");
  else if (star.lives > 1 && !world.mode.isDebut) drawFairRange(frame, at, inward);
}

function drawFairRange(frame: Frame, star: Vec, inward: number): void {
  const scale = FAIR_RANGE / HOOP.radius;
  frame.layers.ground.draw(HOOP, star, { scale, tint: tintOf(GOLD), alpha: 0.85 });
  drawLabel(frame, msg("showtime.field.range"), vec(star.x + inward * FAIR_RANGE, star.y), 0, "goal");
}

function complaintOf({ mode }: Show): Message | null {
  const mood = moodOf(mode);
  if (mode.isDebut || mood === "flow") return null;
  if (mood === "overwhelmed") return msg("showtime.field.swamped");
  return mode.patience > THIN_PATIENCE
    ? msg("showtime.field.bored")
    : msg("showtime.field.leaving", { seconds: Math.ceil(mode.patience * showTuning.mood.patienceSeconds) });
}

/** The last heart throbs, one that is being mended grows, and one that has just been lost drops off. */
export function drawHearts(frame: Frame, world: Show): void {
  const { weather, words } = frame.layers;
  const { lives, mending, hitAt } = world.mode.star;
  const { x, y } = placeOfStar(frame, world);
  const middle = vec(x, Math.min(y + BODY.hearts, LOWEST_HEARTS));
  const at = (place: number): Vec => add(middle, placeOfHeart(place));
  const lost = heartPicture(lives < showTuning.star.edgeLives ? "gold" : "spare");
  weather.draw(heartsPicture(lives), middle);
  if (!isOnEdge(world.mode))
    words.draw(frame.lettering.words(msg("showtime.field.stop"), GOLD), above(add(middle, GOLD_ZONE), -14), {
      scale: 1.5,
    });
  if (lives === 1) weather.draw(heartPicture("gold"), at(0), { scale: 1 + 0.4 * pulse(frame, 2.5) });
  if (mending > 0) weather.draw(heartPicture("mending"), at(lives), { scale: 0.4 + 0.6 * mending });
  const fall = 1 - fadeSince(frame, hitAt, WINCE_SECONDS);
  if (fall < 1)
    weather.draw(lost, add(at(lives), vec(110 * fall, 480 * fall * (fall - 0.8))), {
      scale: 1 + fall,
      rotation: 1.5 * fall,
      alpha: Math.min(1, 3 * (1 - fall)),
    });
}
