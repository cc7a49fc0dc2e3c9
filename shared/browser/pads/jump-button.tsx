import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Status } from "../../protocol/notices.ts";
import { say } from "../say.ts";
import type { Thumbs } from "../thumbs.ts";
import { type Finger, followFingers } from "./fingers.ts";

/** A finger that has been down for this long when another lands is taken for a palm, and gives way. */
const PALM_MS = 2000;

/** The whole half of the screen is the button, so nobody has to look down to find it. */
export function JumpButton({
  thumbs,
  button: { label, how, tap, look },
}: {
  thumbs: Thumbs;
  button: Status["button"];
}): VNode {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (area.current ? attach(area.current, thumbs) : undefined), [thumbs]);
  return (
    <div class="pad" data-control="button" ref={area}>
      <div class="disc" data-look={look}>
        {tap && wordOnDisc("neutral", say(tap))}
        {wordOnDisc("aimed", say(label))}
      </div>
      <span class="caption">{say(how)}</span>
    </div>
  );
}

const wordOnDisc = (name: string, word: string): VNode => (
  <span class={name} style={{ "--letters": word.length }}>
    {word}
  </span>
);

function attach(area: HTMLElement, thumbs: Thumbs): () => void {
  let thumb: Finger | undefined;
  return followFingers(area, {
    down(finger) {
      if (thumb && finger.landedAt - thumb.landedAt < PALM_MS) return;
      thumb = finger;
      thumbs.press();
      area.toggleAttribute("data-held", true);
    },
    up(finger, meant) {
      if (finger !== thumb) return;
      thumb = undefined;
      if (meant) thumbs.release();
      else thumbs.cancel();
      area.toggleAttribute("data-held", false);
    },
  });
}
