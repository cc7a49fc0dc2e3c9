import { heading, rotate } from "../../../shared/math/angle.ts";
import { centreOf, heightOf, widthOf } from "../../../shared/math/rect.ts";
import { lastOf } from "../../../shared/math/scalar.ts";
import { add, advance, scale, subtract, towards, type Vec, vec } from "../../../shared/math/vec.ts";
import { durationOf, type Entrance, leanOf, placeOn } from "../../../shared/modes/showtime/paths.ts";
import { heldSac, rowFrom } from "../../../shared/modes/showtime/sacs.ts";
import { directorOf, directorsOf, type Sac, type Show, type ShowGame } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { type Wave, waveNamed } from "../../../shared/modes/showtime/waves.ts";
import { isHeld } from "../../../shared/protocol/command.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { footingOf } from "../../../shared/sim/web/graph.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { above, type Frame, pulse } from "../../view/frame.ts";
import { DISC } from "../../view/looks/marks.ts";
import { through } from "../../view/looks/species/anatomy.ts";
import { boundsOf } from "../../view/paper/outlines.ts";
import { INK, PAPER, teamTint, tintOf } from "../../view/paper/palette.ts";
import { memoize, picture } from "../../view/paper/picture.ts";
import { stroke } from "../../view/paper/strokes.ts";
import { sacPicture, waveBugPicture } from "./art/troupe.ts";

const GLYPH_SIZE = 44;
const HANG = 78;
const PATH_STEP_SECONDS = 0.12;

const pathOf = (wave: Wave, entrance: Entrance): Vec[] =>
  Array.from({ length: Math.ceil(durationOf(wave) / PATH_STEP_SECONDS) + 1 }, (_, step) =>
    placeOn(wave, entrance, step * PATH_STEP_SECONDS),
  );

/** A wave's path, small enough for its sac. */
export const pathGlyph = memoize((id: string) =>
  picture(64, 64, (pen) => {
    const points = pathOf(waveNamed(id), { x: 0, y: 0, lean: 1 });
    const box = boundsOf(points, 0);
    const size = GLYPH_SIZE / Math.max(widthOf(box), heightOf(box));
    const fitted = points.map((point) => scale(subtract(point, centreOf(box)), size));
    const [tip = vec(0, 0), before = tip] = [lastOf(fitted), fitted[fitted.length - 5]];
    const barb = (degrees: number): Vec => advance(tip, rotate(towards(tip, before), heading(degrees)), 11);
    stroke(pen, through(...fitted) + through(barb(-35), tip, barb(35)), INK, 5);
  }),
);

export function drawRigging(frame: Frame, { world }: ShowGame): void {
  const { layers } = frame;
  for (const sac of world.mode.sacs) {
    const wave = waveNamed(sac.wave);
    const ripeness = 1 - (sac.ripeAt - world.tick) / ticks(showTuning.sacs.ripenSeconds);
    // The sac hangs clear of the knot, or the spider that stands there would hide it.
    const at = above(sac, -HANG);
    layers.ground.line(sac, at, 8, tintOf(PAPER));
    layers.fixtures.draw(sacPicture(ripeness >= 1), at, {
      scale: ripeness >= 1 ? 1.1 + 0.05 * pulse(frame, 1) : 0.5 + 0.5 * ripeness,
    });
    if (ripeness < 1) continue;
    layers.fixtures.draw(pathGlyph(wave.id), at, { scale: leanOf(sac) * 1.1, scaleY: 1.1 });
    layers.tags.draw(waveBugPicture(wave.kind)(0)(false), add(at, vec(62, 10)), {
      scale: 21 / showTuning.waveBugs[wave.kind].radius,
    });
  }
  for (const spider of directorsOf(world)) {
    const sac = isHeld(spider.command) && footingOf(spider) && heldSac(world, spider);
    if (sac) drawHeldWave(frame, world, spider, sac);
  }
}

/** A held wave is drawn in its director's colour, so that the room can see who is about to send what. */
function drawHeldWave({ layers, seconds }: Frame, world: Show, spider: Spider, sac: Sac): void {
  const wave = waveNamed(sac.wave);
  const { readyAt } = directorOf(world, spider);
  const alpha = world.tick >= readyAt ? 1 : 0.35;
  const tint = teamTint(spider.team);
  const row = rowFrom(world, sac, spider);
  for (const entrance of wave.spacing > 0 ? row : row.slice(0, 1)) {
    for (const point of pathOf(wave, entrance)) {
      layers.ground.draw(DISC, point, { scale: 0.5, tint: tintOf(INK), alpha });
      layers.outlines.draw(DISC, point, { scale: 0.36, tint, alpha });
    }
  }
  for (const [member, entrance] of row.entries()) {
    const ghost = placeOn(wave, entrance, Math.max(0, ((seconds * 2.5) % durationOf(wave)) - member * wave.gapSeconds));
    layers.bugs.draw(waveBugPicture(wave.kind)(0)(false), ghost, { alpha: 0.45 * alpha });
  }
}
