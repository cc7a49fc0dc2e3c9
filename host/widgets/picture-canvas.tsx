import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Picture, paintInto, penFor } from "../view/paper/picture.ts";

function paintToFit(canvas: HTMLCanvasElement, art: Picture): void {
  const [width, height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
  if (width < 1 || height < 1) return;
  Object.assign(canvas, { width: Math.round(width), height: Math.round(height) });
  paintInto(penFor(canvas), art, width / 2, height / 2, Math.min(width / art.width, height / art.height));
}

/** The ratio changes with no change of size when a window moves to another display. */
function onPixelRatioChange(listener: () => void, signal: AbortSignal): void {
  const changed = (): void => {
    listener();
    onPixelRatioChange(listener, signal);
  };
  // Every browser knows this name. Safari 15 does not know `resolution`.
  const query = matchMedia(`(-webkit-device-pixel-ratio: ${devicePixelRatio})`);
  query.addEventListener("change", changed, { once: true, signal });
}

/** `art`, centred and as large as fits, at the screen's own resolution. `class` gives it a width and a height. */
export function PictureCanvas({ art, class: className }: { art: Picture; class?: string }): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const paint = (): void => paintToFit(canvas, art);
    const observer = new ResizeObserver(paint);
    observer.observe(canvas);
    const listening = new AbortController();
    const { signal } = listening;
    onPixelRatioChange(paint, signal);
    // Some browsers keep every canvas on the GPU, and tell only the field's WebGL canvas that it was reset.
    window.addEventListener("webglcontextrestored", paint, { signal, capture: true });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [art]);
  // With no least size, its room in a row or a grid never follows from the pixels that it holds.
  return <canvas ref={ref} class={className} style={{ minWidth: 0, minHeight: 0 }} />;
}
