import { pointIn } from "../../../shared/math/rect.ts";
import { add, mix, type Vec, vec } from "../../../shared/math/vec.ts";
import { moodOf } from "../../../shared/modes/showtime/mood.ts";
import type { Mood, Show } from "../../../shared/modes/showtime/state.ts";
import { easeOut, type Frame, pulse } from "../../view/frame.ts";
import { across } from "../../view/scenery/layout.ts";
import { CLAPPING_HANDS, GUESTS, type GuestPose, guestPicture } from "./art/audience.ts";

const POSES: Record<Mood, GuestPose> = { bored: "asleep", flow: "cheering", overwhelmed: "aghast" };
const SEAT_WIDTH = 150;
/** Where hands clap, as seen from the star. */
const OVATION = [vec(-320, 90), vec(320, 90), vec(-220, -20), vec(220, -20)];

/** As shares of the field. */
const METER = vec(0.72, 0.07);

/** The front row feels what the star feels. */
export function drawAudience({ layers, seconds, isCalm, hasAmbience }: Frame, { field, mode }: Show): void {
  const pose = POSES[moodOf(mode)];
  const isBouncing = pose === "cheering" && hasAmbience && !isCalm;
  for (const [seat, at] of across(field, field.bottom - 42, SEAT_WIDTH).entries()) {
    const guest = GUESTS[(seat * 3 + Math.floor(seat / 5)) % GUESTS.length];
    const bounce = isBouncing ? 6 * Math.sin(seconds * (5 + (seat % 3)) + seat) : 0;
    if (guest) layers.ground.draw(guestPicture(guest)(pose), add(at, vec(0, bounce)), { scale: 1.2 });
  }
}

/** `age` goes from 0 to 1. */
export function drawOvation(frame: Frame, star: Vec, age: number): void {
  const size = 1.6 * easeOut(Math.min(1, 8 * age, 8 * (1 - age))) * (0.9 + 0.2 * pulse(frame, 4));
  for (const offset of OVATION)
    frame.layers.aims.draw(CLAPPING_HANDS, add(star, offset), { scale: Math.sign(offset.x) * size, scaleY: size });
}

/** Applause flies from where it was earned to its meter. `age` goes from 0 to 1. */
export function drawClap({ layers, game }: Frame, from: Vec, age: number): void {
  const meter = pointIn(game.world.field, METER.x, METER.y);
  layers.aims.draw(CLAPPING_HANDS, mix(from, meter, easeOut(age)), { scale: 0.75 * Math.min(1, 6 * age) });
}
