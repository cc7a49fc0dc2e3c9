import "pixi.js/unsafe-eval";
import { autoDetectRenderer, type Renderer } from "pixi.js";
import { createPen } from "./paper/picture.ts";

/** Chromium gives a lost WebGL context back after about a second, but never after a second reset of the GPU. */
const RESTORE_WAIT_MS = 1400;

// Sprites carry their own soft edges, so multisampling would only cost time.
const OPTIONS = { antialias: false, backgroundAlpha: 0 };

/** WebGL where there is any, and the canvas renderer for as long as there is none. */
export class Renderers {
  /** The one to draw with. Its canvas takes the other's place in the page. */
  current: Renderer;
  private fallback: Promise<Renderer> | undefined;
  private isLost = false;

  private constructor(best: Renderer) {
    this.current = best;
    let fallbackTimer: number | undefined;
    best.canvas.addEventListener("webglcontextlost", () => {
      this.isLost = true;
      fallbackTimer = window.setTimeout(() => this.useFallback(), RESTORE_WAIT_MS);
    });
    best.canvas.addEventListener("webglcontextrestored", () => {
      this.isLost = false;
      clearTimeout(fallbackTimer);
      this.use(best);
    });
  }

  static async create(): Promise<Renderers> {
    return new Renderers(await autoDetectRenderer({ ...OPTIONS, preference: ["webgl", "canvas"] }));
  }

  private async useFallback(): Promise<void> {
    // Its canvas is kept off the GPU too, which has just failed.
    this.fallback ??= autoDetectRenderer({ ...OPTIONS, preference: ["canvas"], canvas: createPen(1, 1).canvas });
    const fallback = await this.fallback;
    if (this.isLost) this.use(fallback);
  }

  private use(renderer: Renderer): void {
    if (renderer !== this.current) this.current.canvas.replaceWith(renderer.canvas);
    this.current = renderer;
  }
}
