// One good corner to build on, with the jump drawn across it, since that is easier seen than said.

import { meanOf } from "../../../shared/math/polygon.ts";
import { lowest } from "../../../shared/math/scalar.ts";
import { advance, distance, dot, mix, subtract, type Vec } from "../../../shared/math/vec.ts";
import { mouldCellAt } from "../../../shared/modes/blight/mould-cells.ts";
import { awakeSources, type BlightGame, type BlightWorld } from "../../../shared/modes/blight/state.ts";
import { ticks } from "../../../shared/sim/tuning.ts";
import { directionFrom, strandsAt } from "../../../shared/sim/web/graph.ts";
import type { Knot } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import { angleOf, type Frame, pulse } from "../../view/frame.ts";
import { ARROW } from "../../view/looks/marks.ts";
import { GOLD, tintOf } from "../../view/paper/palette.ts";
import { structurePicture } from "./art/defences.ts";

const ARM = 125;
/** It keeps this far from a monster's face, and from what is built already. */
const CLEAR = { ofSource: 230, ofStructure: 150 };
/** It stays put for this long, so that there is time to walk there. */
const RETHINK_TICKS = ticks(2);

type Corner = readonly [knot: Vec, from: Vec, to: Vec];

function cornerAt({ web, mode }: BlightWorld, knot: Knot): Corner | undefined {
  const ways = strandsAt(web, knot)
    .filter(({ isFramework, length }) => isFramework && length > ARM + 20)
    .map((strand) => directionFrom(strand, knot.id));
  const isClear = (point: Vec): boolean => mode.mould[mouldCellAt(point).index] === 0;
  return ways
    .flatMap((way, index) =>
      ways
        .slice(index + 1)
        .filter((other) => dot(way, other) > -0.4)
        .map((other): Corner => [knot, advance(knot, way, ARM), advance(knot, other, ARM)]),
    )
    .find((corner) => corner.every(isClear));
}

function bestCornerIn(world: BlightWorld): Corner | undefined {
  const sources = awakeSources(world);
  if (sources.length === 0) return undefined;
  const gapToSource = (point: Vec): number => Math.min(...sources.map((source) => distance(source, point)));
  const corners = [...world.web.knots.values()]
    .filter(
      (knot) =>
        gapToSource(knot) > CLEAR.ofSource &&
        world.mode.structures.every((built) => distance(built, knot) > CLEAR.ofStructure),
    )
    .map((knot) => cornerAt(world, knot))
    .filter((corner) => corner !== undefined);
  return lowest(corners, ([knot]) => gapToSource(knot) + 0.6 * distance(knot, world.mode.nest));
}

export class Suggestion {
  private corner: Corner | undefined;
  private rethinksAt = 0;

  draw(frame: Frame, { world }: BlightGame): void {
    const { layers, captions, lettering } = frame;
    if (world.tick >= this.rethinksAt) {
      this.corner = bestCornerIn(world);
      this.rethinksAt = world.tick + RETHINK_TICKS;
    }
    if (!this.corner) return;
    const [knot, from, to] = this.corner;
    layers.floor.polygon(this.corner, tintOf(GOLD), 0.55);
    layers.markings.draw(structurePicture("spitter"), mix(knot, meanOf(this.corner), 0.8), { scale: 0.8 });
    for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      const scale = 0.75 + 0.3 * pulse({ ...frame, seconds: frame.seconds - share / 2 }, 1.2);
      layers.markings.draw(ARROW, mix(from, to, share), {
        scale,
        rotation: angleOf(subtract(to, from)),
        tint: tintOf(GOLD),
      });
    }
    const beyond = mix(knot, mix(from, to, 0.5), 1.7);
    captions.place(lettering.words(msg("blight.field.suggestion"), GOLD), beyond, {
      size: 1.3,
      isUnder: beyond.y > knot.y,
    });
  }
}
