import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Drawing, Pair } from "../../shared/content/webs/web-file.ts";

const MARGIN = 40;

/** Its lines as they were written, which is near enough at this size. */
export function WebThumbnail({ drawing }: { drawing: Drawing }): VNode {
  const { path, box } = useMemo(() => {
    const pairOf = (point: string | Pair): Pair[] => [
      typeof point === "string" ? (drawing.points?.[point] ?? [0, 0]) : point,
    ];
    const lines = drawing.lines.map((line) => line.flatMap(pairOf));
    const [xs, ys] = [lines.flat().map(([x]) => x), lines.flat().map(([, y]) => y)];
    const [left, top] = [Math.min(960, ...xs) - MARGIN, Math.min(540, ...ys) - MARGIN];
    const size = [Math.max(960, ...xs) + MARGIN - left, Math.max(540, ...ys) + MARGIN - top];
    return { path: lines.map((line) => `M${line.join(" ")}`).join(""), box: [left, top, ...size].join(" ") };
  }, [drawing]);
  return (
    <svg class="thumbnail" viewBox={box} aria-hidden="true">
      <path d={path} vector-effect="non-scaling-stroke" />
    </svg>
  );
}

/** A button that picks files. The page's `listenForWebs` hears of them. */
export const OpenFile = ({ label }: { label: string }): VNode => (
  <label class="as-button">
    {label}
    <input type="file" multiple />
  </label>
);
