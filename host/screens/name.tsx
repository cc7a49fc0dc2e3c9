import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A player's text, squeezed sideways if that is what it takes to show all of it. */
export function Name({ children: text }: { children: string }): VNode {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const outer = box.current;
    const inner = outer?.firstElementChild;
    if (!outer || !(inner instanceof HTMLElement)) return undefined;
    const observer = new ResizeObserver(() => {
      inner.style.transform = `scaleX(${Math.min(1, outer.clientWidth / inner.offsetWidth)})`;
    });
    for (const element of [outer, inner]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <span class="name" ref={box}>
      <bdi>{text}</bdi>
    </span>
  );
}
