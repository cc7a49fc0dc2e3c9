import { clamp, lerp } from "../../shared/math/scalar.ts";
import { add, mix, vec } from "../../shared/math/vec.ts";
import type { CreatureId } from "../../shared/sim/ids.ts";
import { type Frame, shownAt, shownRadiusOf } from "./frame.ts";
import { COCOON } from "./looks/marks.ts";
import { bugPicture } from "./looks/species.ts";
import { INK } from "./paper/palette.ts";
import { picture } from "./paper/picture.ts";
import { stroke } from "./paper/strokes.ts";
import { Thread } from "./silk/thread.ts";

/** The share of the time for which the bug still shows, and that after which the bundle is tucked away. */
const WOUND_AT = 0.6;
const TUCKED_FROM = 0.8;

const BANDS = picture(70, 70, (pen) => {
  for (const [colour, width] of [
    [INK, 9],
    ["#fff", 5.5],
  ] as const)
    stroke(pen, "M-24-6L24 0M-25 8L25 14M-20 21L18 26", colour, width);
});

/** A spider holds up the bug that it has caught, and spins it into a bundle. */
export function drawWrapping(frame: Frame, eater: CreatureId, species: string, age: number): void {
  const { layers, game, creatureScale, isCalm } = frame;
  const spider = game.world.spiders.find(({ id }) => id === eater);
  if (!spider) return;
  const [body, radius] = [shownAt(frame, spider), shownRadiusOf(frame, spider)];
  const tucked = clamp((age - TUCKED_FROM) / (1 - TUCKED_FROM), 0, 1);
  const at = mix(add(body, vec((spider.facing.x < 0 ? -2 : 2) * radius, -0.3 * radius)), body, tucked);
  const rotation = isCalm ? 0 : 0.5 * Math.sin(age * 30);
  const scale = creatureScale * lerp(1.35, 0.7, tucked);
  new Thread(body, at).drawCore(layers.bugs, 1, 0xffffff);
  if (age < WOUND_AT) {
    layers.tags.draw(bugPicture(species), at, { scale, rotation: rotation - Math.PI / 2 });
    layers.tags.draw(BANDS, at, { scale: 0.8 * scale, rotation });
  }
  layers.tags.draw(COCOON, at, { scale: 1.15 * scale, rotation, alpha: clamp((3 * age) / WOUND_AT - 2, 0, 1) });
}
