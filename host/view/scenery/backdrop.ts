import { createRandom } from "../../../shared/math/random.ts";
import { heightOf, type Rect, widthOf } from "../../../shared/math/rect.ts";
import { scale } from "../../../shared/math/vec.ts";
import type { Game } from "../../../shared/sim/game.ts";
import { tuning } from "../../../shared/sim/tuning.ts";
import { type Frame, isBusy, isCrowd } from "../frame.ts";
import { createPen } from "../paper/picture.ts";
import type { Scene } from "./scene.ts";
import { box, fill } from "./shapes.ts";

const SEED = 7;

const growthOf = (game: Game): number => widthOf(game.world.field) / tuning.field.width;

/** It goes up in few steps, because each means painting the scene again. */
const shadingOf = ({ world }: Game, { shade }: Scene): number =>
  !shade || !isBusy(world) ? 0 : isCrowd(world) ? 0.72 : 0.45;

const shrunk = ({ left, top, right, bottom }: Rect, growth: number): Rect => ({
  left: left / growth,
  top: top / growth,
  right: right / growth,
  bottom: bottom / growth,
});

/** The scene behind the web. Most of it never changes in a match, so it has a canvas of its own. */
export class Backdrop {
  private readonly pen = createPen(1, 1);
  readonly canvas = this.pen.canvas;
  private painted: { readonly scene: Scene; readonly key: string } | null = null;

  /** Returns whether it has been wiped, and so will be painted again. Every scene covers the whole canvas. */
  forgetIfBlank(): boolean {
    const isBlank = this.pen.getImageData(this.canvas.width / 2, this.canvas.height / 2, 1, 1).data[3] === 0;
    if (isBlank) this.painted = null;
    return isBlank;
  }

  /** `shown` is the part of the field that fills the screen. A close-up of a backdrop is only enlarged, and so recedes. */
  show(game: Game, scene: Scene, width: number, shown: Rect): void {
    const { field, web } = game.world;
    const key = [
      width,
      shadingOf(game, scene),
      ...Object.values(shrunk(web.frame, growthOf(game))).map(Math.round),
    ].join();
    if (this.painted?.scene !== scene || this.painted.key !== key) this.paint(game, scene, width);
    this.painted = { scene, key };
    const [x, y] = [shown.left / widthOf(field), shown.top / heightOf(field)];
    this.canvas.style.transform =
      shown === field ? "" : `scale(${widthOf(field) / widthOf(shown)}) translate(${-100 * x}%, ${-100 * y}%)`;
  }

  private paint(game: Game, scene: Scene, width: number): void {
    const { pen } = this;
    const { field, web } = game.world;
    const growth = growthOf(game);
    Object.assign(this.canvas, { width, height: Math.round((width * heightOf(field)) / widthOf(field)) });
    Object.assign(pen, { lineJoin: "round", lineCap: "round" });
    pen.scale(width / tuning.field.width, width / tuning.field.width);
    scene.paint({
      pen,
      random: createRandom(SEED),
      field: shrunk(field, growth),
      frame: shrunk(web.frame, growth),
    });
    pen.globalAlpha = shadingOf(game, scene);
    if (scene.shade) fill(pen, box(shrunk(web.frame, growth)), scene.shade);
  }

  animate({ game, layers, seconds, isCalm }: Frame, scene: Scene): void {
    const growth = growthOf(game);
    const clarity = 1 - shadingOf(game, scene);
    scene.animate?.({
      frame: shrunk(game.world.web.frame, growth),
      seconds: isCalm ? 0 : seconds,
      draw: (art, at, placement) =>
        layers.ambience.draw(art, scale(at, growth), {
          ...placement,
          scale: (placement.scale ?? 1) * growth,
          alpha: (placement.alpha ?? 1) * clarity,
        }),
    });
  }
}
