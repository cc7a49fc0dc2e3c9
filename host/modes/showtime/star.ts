import { boxAround, centreOf } from "../../../shared/math/rect.ts";
import { add, mix, type Vec, vec } from "../../../shared/math/vec.ts";
import { moodOf } from "../../../shared/modes/showtime/mood.ts";
import { isOnEdge, isReeling, leadOf, type Show } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { type Message, msg } from "../../../shared/words/message.ts";
import { type Frame, fadeSince, pulse } from "../../view/frame.ts";
import { drawLabel } from "../../view/labels.ts";
import type { LabelTone } from "../../view/lettering.ts";
import { heartPicture, heartsPicture, placeOfHeart } from "./art/hearts.ts";
import { NOSE, STAR_ENLARGEMENT, starPicture } from "./art/star.ts";

const SPIT_TICKS = ticks(0.08);
const WINCE_SECONDS = 0.5;
/** From the star's nose: how far its head and its hearts reach, and where it speaks. */
const BODY = { up: 165, across: 110, hearts: 160, heartsAcross: 240, speech: 350 };
/** The hearts go no lower, or a teaching card would cover them. */
const LOWEST_HEARTS = showTuning.stage.bottom - 40;
const { edgeLives } = showTuning.star;
/** It says that it is leaving once its patience is down to this. */
const THIN_PATIENCE = 0.75;

export const placeOfStar = ({ blend }: Frame, { mode: { star } }: Show): Vec =>
  mix(star.previous, star.position, blend);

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
  // Whoever plays the star has to see its nose, even under their own hat. It blinks while it cannot be hit.
  layers[leadOf(world) ? "tags" : "aims"].draw(NOSE, at, {
    alpha: isReeling(world) ? 0.4 + 0.6 * pulse(frame, 2.5) : 1,
  });
  const { up, across, hearts, heartsAcross, speech } = BODY;
  captions.keepClear({ left: at.x - across, top: at.y - up, right: at.x + across, bottom: at.y + hearts });
  captions.keepClear({
    left: at.x - heartsAcross,
    top: at.y + across,
    right: at.x + heartsAcross,
    bottom: at.y + heartsAcross,
  });
  if (!frame.isWordless && !frame.closeUp) captionHearts(frame, world);
  if (world.mode.boss) return;
  // The star asks for one thing at a time, and a complaint comes before any request to shoot.
  const complaint = complaintOf(world);
  const inward = at.x > centreOf(world.field).x ? -1 : 1;
  if (complaint) captions.place(lettering.words(complaint), vec(at.x + inward * speech, at.y), { size: 1.3 });
  else if (!isOnEdge(world.mode)) drawLabel(frame, msg("showtime.field.shoot"), at, up, "goal");
}

function complaintOf({ mode }: Show): Message | null {
  const mood = moodOf(mode);
  if (mode.isDebut || mood === "flow") return null;
  if (mood === "overwhelmed") return msg("showtime.field.swamped");
  return mode.patience > THIN_PATIENCE
    ? msg("showtime.field.bored")
    : msg("showtime.field.leaving", { seconds: Math.ceil(mode.patience * showTuning.mood.patienceSeconds) });
}

/** Place 0 is the last heart to go. */
function heartAt(frame: Frame, world: Show, place: number): Vec {
  const { x, y } = placeOfStar(frame, world);
  return add(vec(x, Math.min(y + BODY.hearts, LOWEST_HEARTS)), placeOfHeart(place, world.mode.star.lives));
}

/** These stand at the ends of the row, where a label with a pointer would cover the star. */
function captionHearts(frame: Frame, world: Show): void {
  const { lives } = world.mode.star;
  const caption = (words: Message, tone: LabelTone, side: number): void => {
    const label = frame.lettering.label(words, tone);
    const scale = 1.15 * frame.textScale;
    const start = heartAt(frame, world, side < 0 ? -0.5 : lives - 0.5);
    const end = add(start, vec(side * scale * label.width, 0));
    frame.layers.weather.draw(label, mix(start, end, 0.5), { scale });
    frame.captions.keepClear(boxAround(start, end, (scale * label.height) / 2));
  };
  // Only against the boss does a heart's colour say whether to shoot.
  if (world.mode.boss && lives > edgeLives) {
    caption(msg("showtime.field.keep"), "goal", -1);
    caption(msg("showtime.field.spare"), "plain", 1);
  } else if (lives === 1 || (lives > 0 && world.mode.boss)) caption(msg("showtime.field.alive"), "plain", -1);
}

/** The last heart throbs, one that is being mended grows, and one that has just been lost drops off. */
export function drawHearts(frame: Frame, world: Show): void {
  const { weather } = frame.layers;
  const { lives, mending, hitAt } = world.mode.star;
  const at = (place: number): Vec => heartAt(frame, world, place);
  weather.draw(heartsPicture(lives), at((lives - 1) / 2));
  if (lives === 1) weather.draw(heartPicture("gold"), at(0), { scale: 1 + 0.4 * pulse(frame, 2.5) });
  if (lives === 1 && mending > 0) weather.draw(heartPicture("mending"), at(1.3), { scale: 0.4 + 0.6 * mending });
  const fall = 1 - fadeSince(frame, hitAt, WINCE_SECONDS);
  if (fall < 1)
    weather.draw(heartPicture("broken"), add(at(lives), vec(110 * fall, 480 * fall * (fall - 0.8))), {
      scale: 1 + fall,
      rotation: 1.5 * fall,
      alpha: Math.min(1, 3 * (1 - fall)),
    });
}
