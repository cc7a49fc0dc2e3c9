import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { followPointer } from "./pointer.ts";
import type { Thumbs } from "./thumbs.ts";

/** The whole half of the screen is the button, so nobody has to look down to find it. */
export function JumpButton({ thumbs }: { thumbs: Thumbs }): VNode {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (area.current ? attach(area.current, thumbs) : undefined), [thumbs]);
  return (
    <div class="pad" data-control="button" ref={area}>
      <div class="disc">Jump</div>
      <span class="caption">Hold, aim, let go</span>
    </div>
  );
}

function attach(area: HTMLElement, thumbs: Thumbs): () => void {
  return followPointer(area, {
    down() {
      thumbs.press();
      area.toggleAttribute("data-held", true);
    },
    up(meant) {
      if (meant) thumbs.release();
      else thumbs.cancel();
      area.toggleAttribute("data-held", false);
    },
  });
}
