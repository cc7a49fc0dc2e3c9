// The bugs. A mount is large, and the rest are small, so that the riders stand out.

import { boxAround } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { mix, type Vec } from "../../../shared/math/vec.ts";
import { durationOf } from "../../../shared/modes/showtime/paths.ts";
import { troupeOf } from "../../../shared/modes/showtime/rides.ts";
import { directorOf, directorsOf, needsPollen, type Show, type WaveBug } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { ageOf, isCharging, kindOf, placeOf } from "../../../shared/modes/showtime/wave-bugs.ts";
import { waveNamed } from "../../../shared/modes/showtime/waves.ts";
import { TICK_SECONDS, ticks } from "../../../shared/sim/tuning.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, type Frame, fadeSince, isCrowd, pulse, shownAt, shownRadiusOf, stepAt } from "../../view/frame.ts";
import { kindLabel } from "../../view/labels.ts";
import { WINGS_FOR_RADIUS, waveBugPicture, wingsPicture } from "./art/troupe.ts";

const ENTRANCE_SECONDS = 0.25;
/** A bug that leaves by the boards shrinks away over this height. */
const EXIT_HEIGHT = 40;
/** A mount bucks for this long before it throws its rider. */
const BUCKING_TICKS = ticks(1.2);
/** Every kind is shown at about one radius, so that size tells a mount from a follower. */
const RADIUS = { mount: 48, follower: 24 };
/** A mount is shown this many of its rider's radii below it, wherever the rider is shown. */
const SADDLE = 2;

const under = (frame: Frame, rider: Spider): Vec => above(shownAt(frame, rider), -SADDLE * shownRadiusOf(frame, rider));

const labelFollower = kindLabel<WaveBug>(
  (bug, { blend }) => mix(bug.previous, bug, blend),
  () => 26,
);

export function drawTroupes(frame: Frame, world: Show): void {
  const mounts = new Set<WaveBug>();
  for (const spider of directorsOf(world)) {
    const { ride } = directorOf(world, spider);
    const [mount] = troupeOf(world, spider);
    if (!ride || mount?.id !== ride.mount) continue;
    mounts.add(mount);
    drawMount(frame, world, spider, mount, ride.endsAt - world.tick < BUCKING_TICKS);
  }
  for (const bug of world.mode.waveBugs) {
    if (mounts.has(bug)) continue;
    frame.layers.markings.draw(
      pictureFor(frame, world, bug),
      placeOf(world, bug, frame.blend - 1),
      poseOf(frame, world, bug, RADIUS.follower),
    );
  }
  if (needsPollen(world.mode)) return;
  labelFollower(
    frame,
    msg("showtime.field.helpers"),
    world.mode.waveBugs.filter((bug) => !mounts.has(bug) && bug.y < showTuning.stage.bottom - EXIT_HEIGHT),
  );
}

function drawMount(frame: Frame, world: Show, rider: Spider, mount: WaveBug, isBucking: boolean): void {
  const pose = poseOf(frame, world, mount, RADIUS.mount);
  const rotation = pose.rotation + (isBucking ? 0.7 * (pulse(frame, 5) - 0.5) : 0);
  // Among so many faces, a mount's would only hide its rider's neighbours.
  if (isCrowd(world)) {
    frame.layers.bugs.draw(wingsPicture(stepAt(frame, 9, mount.id)), shownAt(frame, rider), {
      scale: shownRadiusOf(frame, rider) / WINGS_FOR_RADIUS,
      rotation,
    });
    return;
  }
  const at = under(frame, rider);
  frame.captions.keepClear(boxAround(at, at, 2 * RADIUS.mount));
  frame.layers.bugs.draw(pictureFor(frame, world, mount), at, {
    ...pose,
    rotation,
  });
}

const pictureFor = (frame: Frame, world: Show, bug: WaveBug) =>
  waveBugPicture(kindOf(bug))(stepAt(frame, 9, bug.id))(isCharging(world, bug));

/** A bug swells in and shrinks away, flinches when it is hit, and leans the way that it flies. */
function poseOf(frame: Frame, world: Show, bug: WaveBug, radius: number) {
  const secondsFromEitherEnd = Math.min(
    (world.tick - bug.hatchedAt) * TICK_SECONDS,
    durationOf(waveNamed(bug.wave)) - ageOf(world, bug, frame.blend - 1),
    (ENTRANCE_SECONDS * (showTuning.stage.bottom - bug.y)) / EXIT_HEIGHT,
  );
  const size =
    (clamp(secondsFromEitherEnd / ENTRANCE_SECONDS, 0, 1) * frame.creatureScale * radius) /
    showTuning.waveBugs[kindOf(bug)].radius;
  const squash = 0.2 * fadeSince(frame, bug.hurtAt, 0.12);
  const drift = placeOf(world, bug, 4).x - placeOf(world, bug).x;
  return { scale: size * (1 + squash), scaleY: size * (1 - squash), rotation: clamp(drift / 70, -0.3, 0.3) };
}
