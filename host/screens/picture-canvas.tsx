import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Picture, paintInto } from "../view/paper/picture.ts";

function paintToFit(canvas: HTMLCanvasElement, art: Picture): void {
  const [width, height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
  Object.assign(canvas, { width: Math.round(width), height: Math.round(height) });
  const pen = canvas.getContext("2d");
  if (pen) paintInto(pen, art, width / 2, height / 2, Math.min(width / art.width, height / art.height));
}

/** `art`, centred and as large as fits, at the screen's own resolution. `class` gives it a width and a height. */
export function PictureCanvas({ art, class: className }: { art: Picture; class?: string }): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const observer = new ResizeObserver(() => paintToFit(canvas, art));
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [art]);
  // With no least size, its room in a row or a grid never follows from the pixels that it holds.
  return <canvas ref={ref} class={className} style={{ minWidth: 0, minHeight: 0 }} />;
}
