import { add, mix, type Vec, vec } from "../../../shared/math/vec.ts";
import { moodOf } from "../../../shared/modes/showtime/mood.ts";
import { isReeling, type Show } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { BAD_NEWS } from "../../view/cues.ts";
import { above, type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { heartPicture, heartsPicture, placeOfHeart } from "./art/hearts.ts";
import { NOSE, PLASTER, STAR_ENLARGEMENT, starPicture } from "./art/star.ts";

const SPIT_TICKS = ticks(0.08);
const WINCE_SECONDS = 0.7;
/** How far the star reaches from its nose, and where its hearts hang. */
const BODY = { up: 165, across: 110, hearts: 138 };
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
  layers.aims.draw(isReeling(world) ? PLASTER : NOSE, at);
  captions.keepClear({
    left: at.x - BODY.across,
    top: at.y - BODY.up,
    right: at.x + BODY.across,
    bottom: at.y + BODY.hearts,
  });
  const complaint = complaintOf(world);
  if (complaint) captions.place(lettering.words(complaint, BAD_NEWS), above(at, BODY.up + 35), { size: 1.5 });
}

function complaintOf({ mode }: Show): Message | null {
  const mood = moodOf(mode);
  if (mode.isDebut || mode.boss || mood === "flow") return null;
  if (mood === "overwhelmed") return msg("showtime.field.swamped");
  return mode.patience > THIN_PATIENCE
    ? msg("showtime.field.bored")
    : msg("showtime.field.leaving", { seconds: Math.ceil(mode.patience * showTuning.mood.patienceSeconds) });
}

/** The last heart throbs, the one that pollen is mending grows, and one that has just been lost drops off. */
export function drawHearts(frame: Frame, world: Show): void {
  const { aims } = frame.layers;
  const { lives, mending, hitAt } = world.mode.star;
  const middle = above(placeOfStar(frame, world), -BODY.hearts);
  const at = (place: number): Vec => add(middle, placeOfHeart(place));
  const next = heartPicture(lives < showTuning.star.edgeLives ? "gold" : "spare");
  aims.draw(heartsPicture(lives), middle);
  if (lives === 1) aims.draw(heartPicture("gold"), at(0), { scale: 1 + 0.4 * pulse(frame, 2.5) });
  if (mending > 0) aims.draw(next, at(lives), { scale: 0.25 + 0.6 * mending });
  const fall = 1 - fadeSince(frame, hitAt, WINCE_SECONDS);
  if (fall < 1)
    aims.draw(next, add(at(lives), vec(110 * fall, 480 * fall * (fall - 0.8))), {
      scale: 1 + fall,
      rotation: 1.5 * fall,
      alpha: Math.min(1, 3 * (1 - fall)),
    });
}
