/** The second half of a double tap comes this soon after the first, and this near to it. */
const DOUBLE_TAP = { ms: 400, pixels: 40 };

interface Tap {
  readonly control: Element | null;
  /** An element may be reused for another purpose, so what it says is part of what it is. */
  readonly words: string;
  readonly event: MouseEvent;
}

function tapOf(event: MouseEvent): Tap {
  const control = event.target instanceof Element ? event.target.closest("button, a, summary") : null;
  return { control, words: `${control?.getAttribute("aria-label")} ${control?.textContent}`, event };
}

const isHardOnTheHeelsOf = (first: MouseEvent, second: MouseEvent): boolean =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels;

/** Keeps the second half of a double tap or click off whatever the first half has just put under it. */
export function guardAgainstDoubleTaps(): void {
  let last: Tap | null = null;
  let isEcho = false;
  const guard = (event: MouseEvent): void => {
    // A click with no count comes from a key or a gamepad.
    if (event.type === "click" && event.detail === 0) return;
    const tap = tapOf(event);
    if (event.type === "pointerdown")
      isEcho =
        last !== null &&
        isHardOnTheHeelsOf(last.event, event) &&
        (tap.control !== last.control || tap.words !== last.words);
    if (!isEcho) {
      if (event.type === "click" && tap.control) last = tap;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    // A third tap is as much of an accident as the second.
    if (last) last = { ...last, event };
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const) window.addEventListener(type, guard, true);
}
