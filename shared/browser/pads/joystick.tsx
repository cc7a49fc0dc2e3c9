import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../say.ts";
import type { Thumbs } from "../thumbs.ts";
import { type Finger, followFingers } from "./fingers.ts";

/** The thumb's travel to full tilt, in CSS pixels. */
const TRAVEL = 52;
/** Past this the centre is dragged along, so turning round never takes a long way back. */
const LEASH = 84;
/** A finger that has gone no farther than this is resting, as a palm does. */
const RESTING = 14;
/** A finger that has been down no longer than this may be only brushing past. */
const BRUSH_MS = 500;

const NO_FINGER = { at: { x: 0, y: 0 }, centre: { x: 0, y: 0 } };

/** A floating stick: its centre is wherever the thumb lands. */
export function Joystick({ thumbs }: { thumbs: Thumbs }): VNode {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (area.current ? attach(area.current, thumbs) : undefined), [thumbs]);
  return (
    <div class="pad" data-control="joystick" ref={area}>
      <div class="stick">
        <div class="knob" />
      </div>
      <span class="caption">{t("phone.stick")}</span>
    </div>
  );
}

const reachOf = ({ at, centre }: Pick<Finger, "at" | "centre">): number => Math.hypot(at.x - centre.x, at.y - centre.y);

/** A finger takes the stick by moving, but not from one that is steering until it has proved to be no brush. */
function takesOver(finger: Finger, thumb: Finger): boolean {
  const isSteering = (one: Finger): boolean => reachOf(one) > RESTING;
  return isSteering(finger) && (!isSteering(thumb) || performance.now() - finger.landedAt > BRUSH_MS);
}

function attach(area: HTMLElement, thumbs: Thumbs): () => void {
  const [stick, knob] = area.querySelectorAll("div");
  const fingers = new Set<Finger>();
  let thumb: Finger | undefined;
  let corner = { left: 0, top: 0 };
  const follow = (finger: Finger | undefined): void => {
    thumb = finger;
    area.toggleAttribute("data-held", finger !== undefined);
    const { at, centre } = finger ?? NO_FINGER;
    const reach = Math.max(reachOf({ at, centre }), TRAVEL);
    const [x, y] = [(at.x - centre.x) / reach, (at.y - centre.y) / reach];
    thumbs.steer(x, y);
    // Each part is styled by itself, because a custom property on the pad would restyle all of it for every move.
    if (stick) stick.style.cssText = finger ? `left:${centre.x - corner.left}px;top:${centre.y - corner.top}px` : "";
    if (knob) knob.style.transform = `translate(${x * TRAVEL}px,${y * TRAVEL}px)`;
  };
  return followFingers(area, {
    down(finger) {
      corner = area.getBoundingClientRect();
      fingers.add(finger);
      if (!thumb) follow(finger);
    },
    move(finger) {
      const { at, centre } = finger;
      const slack = Math.max(0, 1 - LEASH / reachOf(finger));
      centre.x += (at.x - centre.x) * slack;
      centre.y += (at.y - centre.y) * slack;
      if (finger === thumb || !thumb || takesOver(finger, thumb)) follow(finger);
    },
    up(finger) {
      fingers.delete(finger);
      if (finger !== thumb) return;
      // An older finger gets the stick back as it left it. A newer one was a stray, and starts from where it is.
      const [next] = fingers;
      if (next && next.landedAt > finger.landedAt) Object.assign(next.centre, next.at);
      follow(next);
    },
  });
}
