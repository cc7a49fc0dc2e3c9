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
    const observer = new ResizeObserver(() => {
      inner.style.transform = `scaleX(${Math.min(1, outer.clientWidth / inner.offsetWidth)})`;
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
