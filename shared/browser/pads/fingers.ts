import { onInterruption } from "../keys.ts";

export interface Point {
  x: number;
  y: number;
}

/** In CSS pixels and milliseconds. */
export interface Finger {
  readonly landedAt: number;
  /** Where it landed. The stick drags this along. */
  readonly centre: Point;
  at: Point;
}

export interface FingerHandlers {
  down(finger: Finger): void;
  move?(finger: Finger): void;
  /** `meant` is false when the touch was taken away, not lifted. */
  up(finger: Finger, meant: boolean): void;
}

/** Follows every finger that lands on `area`, wherever it then goes. Returns how to stop. */
export function followFingers(area: HTMLElement, handlers: FingerHandlers): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const fingers = new Map<number, Finger>();
  const end = (id: number, meant: boolean): void => {
    const finger = fingers.get(id);
    fingers.delete(id);
    if (finger) handlers.up(finger, meant);
  };
  const letGo = (): void => {
    for (const id of fingers.keys()) end(id, false);
  };

  const onDown = ({ pointerId, isPrimary, clientX: x, clientY: y }: PointerEvent): void => {
    // A primary pointer is the only one on the screen, so any other here is one whose lift was missed.
    if (isPrimary) letGo();
    const finger = { landedAt: performance.now(), centre: { x, y }, at: { x, y } };
    fingers.set(pointerId, finger);
    handlers.down(finger);
  };
  const onMove = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const finger = fingers.get(pointerId);
    if (!finger || (finger.at.x === x && finger.at.y === y)) return;
    finger.at = { x, y };
    handlers.move?.(finger);
  };
  area.addEventListener("pointerdown", onDown, { signal });
  window.addEventListener("pointermove", onMove, { signal });
  window.addEventListener("pointerup", ({ pointerId }) => end(pointerId, true), { signal });
  window.addEventListener("pointercancel", ({ pointerId }) => end(pointerId, false), { signal });
  onInterruption(letGo, signal);
  // iOS zooms, selects and shows its magnifier unless the touch itself is refused.
  for (const type of ["touchstart", "touchmove", "contextmenu"]) {
    area.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
  }

  return () => {
    letGo();
    listening.abort();
  };
}
