import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../shared/browser/say.ts";
import type { Words } from "../../shared/words/message.ts";

/** Text that may hold a player's name, squeezed sideways if that is what it takes to show all of it. */
export function Name({ children: words }: { children: Words }): VNode {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const outer = box.current;
    const inner = outer?.firstElementChild;
    if (!outer || !(inner instanceof HTMLElement)) return undefined;
    // The observer is told the widths. To ask the page for them would lay it out again for every name.
    const widths = new Map<Element, number>();
    const observer = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) widths.set(target, contentRect.width);
      inner.style.transform = `scaleX(${Math.min(1, (widths.get(outer) ?? 0) / (widths.get(inner) || 1))})`;
    });
    for (const element of [outer, inner]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <span class="name" ref={box}>
      <bdi>{say(words)}</bdi>
    </span>
  );
}
