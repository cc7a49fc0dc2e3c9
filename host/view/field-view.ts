import { Container, type Renderer } from "pixi.js";
import { widthOf } from "../../shared/math/rect.ts";
import { clamp } from "../../shared/math/scalar.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import { drawAims } from "./aims.ts";
import { drawArenaProps } from "./arena-props.ts";
import { Atlas } from "./atlas.ts";
import { drawBugs } from "./bugs.ts";
import { Captions } from "./captions.ts";
import { Feedback } from "./feedback.ts";
import type { FieldLook, Painter } from "./field-look.ts";
import { type Frame, LAYER_NAMES, type Layers, type Moment } from "./frame.ts";
import { Layer } from "./layer.ts";
import { LETTER_SIZE, Lettering } from "./lettering.ts";
import { prefersCalm } from "./motion-setting.ts";
import { fontOf } from "./paper/palette.ts";
import { Puppets } from "./puppets/puppets.ts";
import { Renderers } from "./renderers.ts";
import { Backdrop } from "./scenery/backdrop.ts";
import type { Scene } from "./scenery/scene.ts";
import { drawSpiders, keepFacesClear } from "./spiders.ts";
import { StrandMotion } from "./strand-motion.ts";
import { drawWeb } from "./web.ts";

/** Wider canvases cost a laptop's battery, and no cast shows them. */
const MAX_CANVAS_WIDTH = 2560;
/** Pictures are painted larger than they are shown, because many are drawn scaled up. */
const OVERSAMPLING = 1.5;
/** Names and scores keep adding pictures. With this many pages more than its first frame took, the atlas starts afresh. */
const SPARE_ATLAS_PAGES = 12;

/** As a share of the field. Below it are the teaching cards. */
const LOWEST_CAPTION = 0.895;

/** All that depends on the renderer, and on the size of the screen and of the field. */
interface RenderResources {
  readonly game: Game;
  readonly scene: Scene;
  readonly width: number;
  readonly renderer: Renderer;
  readonly root: Container;
  readonly atlas: Atlas;
  readonly layers: Layers;
  readonly lettering: Lettering;
  readonly painter: Painter;
  firstFramePages?: number;
}

/** Draws a game with PixiJS. */
export class FieldView {
  private resources: RenderResources | null = null;
  private readonly backdrop = new Backdrop();
  private readonly feedback = new Feedback();
  private readonly puppets = new Puppets();
  private readonly strandMotion = new StrandMotion();
  private cssWidth: number;
  private hasGpuReturned = false;

  private constructor(
    private readonly renderers: Renderers,
    container: HTMLElement,
  ) {
    container.append(this.backdrop.canvas, renderers.current.canvas);
    this.cssWidth = container.clientWidth;
    new ResizeObserver(() => (this.cssWidth = container.clientWidth)).observe(container);
    renderers.current.canvas.addEventListener("webglcontextrestored", () => (this.hasGpuReturned = true));
  }

  static async create(container: HTMLElement): Promise<FieldView> {
    // Text painted before its font has loaded would keep the fallback.
    await document.fonts.load(fontOf(LETTER_SIZE));
    return new FieldView(await Renderers.create(), container);
  }

  notice(game: Game, events: readonly GameEvent[], look: FieldLook): void {
    this.feedback.notice(game, events, look.cues);
    this.strandMotion.notice(game, events);
  }

  draw(moment: Moment, look: FieldLook, scene: Scene, drawExtras?: (frame: Frame) => void): void {
    const resources = this.resourcesFor(moment.game, look, scene);
    const { renderer, root, atlas, layers, lettering, painter } = resources;
    const { field, web } = moment.game.world;
    const textScale = widthOf(field) / tuning.field.width;
    const captions = new Captions(layers.words, { ...web.frame, bottom: field.bottom * LOWEST_CAPTION }, textScale);
    const frame: Frame = { ...moment, layers, lettering, captions, standees: [], textScale, isCalm: prefersCalm() };
    keepFacesClear(frame);
    this.backdrop.animate(frame, scene);
    drawArenaProps(frame);
    drawWeb(frame, this.strandMotion);
    painter.draw(frame, moment.game);
    drawExtras?.(frame);
    this.puppets.draw(frame);
    drawBugs(frame);
    drawAims(frame, painter);
    drawSpiders(frame);
    root.position.copyFrom(this.feedback.draw(frame));
    for (const layer of Object.values(layers)) layer.finish();
    atlas.upload();
    resources.firstFramePages ??= atlas.pageCount;
    renderer.render(root);
  }

  private resourcesFor(game: Game, look: FieldLook, scene: Scene): RenderResources {
    const { resources: old } = this;
    const renderer = this.renderers.current;
    // The ratio is read in every frame, because it changes with no change of size when the window moves to a TV.
    const width = clamp(Math.round(this.cssWidth * devicePixelRatio), 1, MAX_CANVAS_WIDTH);
    const isSameRenderer = old?.renderer === renderer;
    // Some browsers keep every canvas on the GPU, so that a reset wipes the backdrop and the atlas too.
    const isWiped = (this.hasGpuReturned || !isSameRenderer) && this.backdrop.isBlank;
    this.hasGpuReturned = false;
    const isSameView = old?.game === game && old.scene === scene && old.width === width && !isWiped;
    if (isSameView && isSameRenderer && old.atlas.pageCount <= (old.firstFramePages ?? 0) + SPARE_ATLAS_PAGES)
      return old;
    const height = Math.round((width * tuning.field.height) / tuning.field.width);
    renderer.resize(width, height);
    if (!isSameView) this.backdrop.paint(game, scene, width, height);

    const scale = width / widthOf(game.world.field);
    const atlas = new Atlas(scale * OVERSAMPLING);
    const layers = Object.fromEntries(LAYER_NAMES.map((name) => [name, new Layer(atlas)])) as Layers;
    const root = new Container({ scale, children: Object.values(layers).map((layer) => layer.container) });
    const painter = look.painter({ layers, hasShaders: renderer.name === "webgl" });
    old?.painter.destroy?.();
    old?.root.destroy({ children: true });
    old?.atlas.destroy();
    this.resources = { game, scene, width, renderer, root, atlas, layers, painter, lettering: new Lettering() };
    return this.resources;
  }
}
