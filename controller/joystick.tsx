import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { followPointer } from "./pointer.ts";
import type { Thumbs } from "./thumbs.ts";

/** The thumb's travel to full tilt, in CSS pixels. */
const TRAVEL = 52;
/** Past this the centre is dragged along, so turning round never takes a long way back. */
const LEASH = 84;

/** A floating stick: its centre is wherever the thumb lands. */
export function Joystick({ thumbs }: { thumbs: Thumbs }): VNode {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (area.current ? attach(area.current, thumbs) : undefined), [thumbs]);
  return (
    <div class="pad" data-control="joystick" ref={area}>
      <div class="stick">
        <div class="knob" />
      </div>
      <span class="caption">Walk and aim</span>
    </div>
  );
}

function attach(area: HTMLElement, thumbs: Thumbs): () => void {
  const centre = { x: 0, y: 0 };
  let corner = { left: 0, top: 0 };
  const tilt = (x: number, y: number): void => {
    thumbs.steer(x, y);
    const pixels = { x: centre.x - corner.left, y: centre.y - corner.top, "knob-x": x * TRAVEL, "knob-y": y * TRAVEL };
    for (const [name, value] of Object.entries(pixels)) area.style.setProperty(`--${name}`, `${value}px`);
  };
  return followPointer(area, {
    down({ clientX, clientY }) {
      corner = area.getBoundingClientRect();
      centre.x = clientX;
      centre.y = clientY;
      tilt(0, 0);
      area.toggleAttribute("data-held", true);
    },
    move({ clientX, clientY }) {
      const x = clientX - centre.x;
      const y = clientY - centre.y;
      const length = Math.hypot(x, y);
      const slack = Math.max(0, 1 - LEASH / length);
      centre.x += x * slack;
      centre.y += y * slack;
      tilt(x / Math.max(length, TRAVEL), y / Math.max(length, TRAVEL));
    },
    up() {
      tilt(0, 0);
      area.toggleAttribute("data-held", false);
    },
  });
}
