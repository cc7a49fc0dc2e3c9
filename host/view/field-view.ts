import { Container, type Renderer } from "pixi.js";
import { boxAround, clampInto, heightOf, type Rect, widthOf } from "../../shared/math/rect.ts";
import { clamp, lerp } from "../../shared/math/scalar.ts";
import { add, subtract, type Vec, vec } from "../../shared/math/vec.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import type { Creature } from "../../shared/sim/world.ts";
import { drawAims } from "./aims.ts";
import { drawArenaProps } from "./arena-props.ts";
import { Atlas } from "./atlas.ts";
import { drawBugs } from "./bugs.ts";
import { Captions } from "./captions.ts";
import { Feedback } from "./feedback.ts";
import type { FieldLook, Painter } from "./field-look.ts";
import { betweenPanels, type CloseUp, type Frame, LAYER_NAMES, type Layers, type Moment, shownAt } from "./frame.ts";
import { Layer } from "./layer.ts";
import { LETTER_SIZE, Lettering, letteringVersion } from "./lettering.ts";
import { prefersCalm } from "./motion-setting.ts";
import { fontOf } from "./paper/palette.ts";
import { offsetsFor } from "./placing.ts";
import { Puppets } from "./puppets/puppets.ts";
import { Quality } from "./quality.ts";
import { Renderers } from "./renderers.ts";
import { Backdrop } from "./scenery/backdrop.ts";
import type { Scene } from "./scenery/scene.ts";
import { ShownWeb } from "./silk/shown-web.ts";
import { drawSpiders, keepFacesClear } from "./spiders.ts";
import { labelTrail } from "./trails.ts";
import { drawWeb } from "./web.ts";

/** Pictures are painted larger than they are shown, because many are drawn scaled up. */
const OVERSAMPLING = 1.5;
/** Names and scores keep adding pictures. With this many pages more than its first frame took, the atlas starts afresh. */
const SPARE_ATLAS_PAGES = 120;

/** A longer gap between frames is a hidden tab, and nothing needs to catch up with it. */
const LONGEST_FRAME_SECONDS = 0.15;
/** Creatures make up for this much of the field's growth. */
const CREATURE_GROWTH = 0.6;

/** All that depends on the renderer, on the language, and on the size of the screen and of the field. */
interface RenderResources {
  readonly width: number;
  readonly fieldWidth: number;
  readonly renderer: Renderer;
  readonly root: Container;
  readonly atlas: Atlas;
  readonly layers: Layers;
  readonly lettering: Lettering;
  readonly version: string;
  firstFramePages?: number;
}

/** Draws a game with PixiJS. */
export class FieldView {
  readonly quality = new Quality();
  private resources: RenderResources | null = null;
  private painting: { readonly game: Game; readonly painter: Painter } | null = null;
  private readonly backdrop = new Backdrop();
  private readonly feedback = new Feedback();
  private readonly puppets = new Puppets();
  private readonly silk = new ShownWeb();
  private last: Frame | null = null;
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
    // This saves painting all the pictures again when the font comes. The fallbacks wait until a letter needs them.
    await document.fonts.load(fontOf(LETTER_SIZE).replace(/,.*/, ""));
    return new FieldView(await Renderers.create(), container);
  }

  /** Call once a tick. */
  notice(game: Game, events: readonly GameEvent[], look: FieldLook): void {
    this.feedback.notice(game, events, look.cues);
    this.silk.notice(game, events);
  }

  draw(moment: Moment, look: FieldLook, scene: Scene, drawExtras?: (frame: Frame) => void): void {
    const { game, closeUp } = moment;
    const resources = this.resourcesFor(game);
    const { renderer, root, atlas, layers, width } = resources;
    const painter = this.painterFor(game, look, resources);
    const shown = partShown(game.world.field, closeUp);
    const frame = this.frameFor(moment, look, resources, shown);
    this.backdrop.show(game, scene, width, shown);
    keepFacesClear(frame);
    if (frame.hasAmbience) this.backdrop.animate(frame, scene);
    drawArenaProps(frame);
    drawWeb(frame, look);
    // The players' arrows are among the extras, and take their room before a mode's labels.
    drawExtras?.(frame);
    painter.draw(frame, game);
    this.puppets.draw(frame);
    drawBugs(frame);
    drawAims(frame, painter);
    drawSpiders(frame);
    labelTrail(frame);
    const shake = this.feedback.draw(frame);
    const scale = width / widthOf(shown);
    root.scale.set(scale);
    root.position.set(shake.x - shown.left * scale, shake.y - shown.top * scale);
    layers.words.container.visible = !moment.isWordless;
    for (const layer of Object.values(layers)) layer.finish();
    atlas.upload();
    resources.firstFramePages ??= atlas.pageCount;
    renderer.render(root);
  }

  /** Where a creature was last drawn, which in a heap is not its true place. */
  placeOf(creature: Creature): Vec {
    return this.last ? shownAt(this.last, creature) : creature.position;
  }

  private frameFor(moment: Moment, look: FieldLook, { layers, lettering }: RenderResources, shown: Rect): Frame {
    const { game, blend, seconds } = moment;
    const { field } = game.world;
    const clear = betweenPanels(game);
    const { silk, last } = this;
    const textScale = widthOf(field) / tuning.field.width;
    const roomForWords = {
      left: Math.max(clear.left, shown.left),
      top: Math.max(clear.top, shown.top),
      right: Math.min(clear.right, shown.right),
      bottom: Math.min(clear.bottom, shown.bottom),
    };
    const unplaced = {
      ...moment,
      layers,
      lettering,
      silk,
      captions: new Captions(layers.words, roomForWords, textScale),
      textScale,
      creatureScale: lerp(1, textScale, CREATURE_GROWTH) * (look.creatureSize?.(game) ?? 1),
      elapsed: clamp(seconds - (last?.seconds ?? seconds), 0, LONGEST_FRAME_SECONDS),
      isCalm: prefersCalm(),
      hasAmbience: this.quality.level.hasAmbience,
    };
    silk.arrange(game, blend, unplaced.isCalm);
    const landmarks = look.landmarks?.(game) ?? [];
    for (const landmark of landmarks) unplaced.captions.keepClear(boxAround(landmark, landmark, 0.8 * landmark.radius));
    this.last = {
      ...unplaced,
      offsets: offsetsFor(
        unplaced,
        { landmarks, opensHeapsWide: look.opensHeapsWide },
        last?.game === game ? last.offsets : new Map(),
      ),
    };
    return this.last;
  }

  private painterFor(game: Game, look: FieldLook, { layers, renderer }: RenderResources): Painter {
    if (this.painting?.game === game) return this.painting.painter;
    this.dropPainter();
    this.painting = { game, painter: look.painter({ layers, hasShaders: renderer.name === "webgl" }) };
    return this.painting.painter;
  }

  private dropPainter(): void {
    this.painting?.painter.destroy?.();
    this.painting = null;
  }

  /** They outlast a game, so that a replay can start over without painting all of its pictures again. */
  private resourcesFor({ world }: Game): RenderResources {
    const { resources: old } = this;
    const renderer = this.renderers.current;
    // The ratio is read in every frame, because it changes with no change of size when the window moves to a TV.
    const width = clamp(Math.round(this.cssWidth * devicePixelRatio), 1, this.quality.level.width);
    const fieldWidth = widthOf(world.field);
    const isSameRenderer = old?.renderer === renderer;
    // Some browsers keep every canvas on the GPU, so that a reset wipes the backdrop and the atlas too.
    const isWiped = (this.hasGpuReturned || !isSameRenderer) && this.backdrop.forgetIfBlank();
    this.hasGpuReturned = false;
    const isSameSize = old?.width === width && old.fieldWidth === fieldWidth;
    const version = letteringVersion();
    if (
      isSameSize &&
      old.version === version &&
      isSameRenderer &&
      !isWiped &&
      old.atlas.pageCount <= (old.firstFramePages ?? 0) + SPARE_ATLAS_PAGES
    )
      return old;
    renderer.resize(width, Math.round((width * tuning.field.height) / tuning.field.width));
    const atlas = new Atlas((OVERSAMPLING * width) / fieldWidth);
    const layers = Object.fromEntries(LAYER_NAMES.map((name) => [name, new Layer(atlas)])) as Layers;
    const root = new Container({ children: Object.values(layers).map((layer) => layer.container) });
    this.dropPainter();
    old?.root.destroy({ children: true });
    old?.atlas.destroy();
    this.resources = { width, fieldWidth, renderer, root, atlas, layers, lettering: new Lettering(), version };
    return this.resources;
  }
}

/** A close-up never looks past the edge of the field. */
function partShown(field: Rect, closeUp: CloseUp | undefined): Rect {
  if (!closeUp) return field;
  const half = vec(widthOf(field) / closeUp.zoom / 2, heightOf(field) / closeUp.zoom / 2);
  const centre = clampInto(
    { left: half.x, top: half.y, right: field.right - half.x, bottom: field.bottom - half.y },
    closeUp.centre,
  );
  return boxAround(subtract(centre, half), add(centre, half), 0);
}
