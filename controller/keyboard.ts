import { onInterruption } from "./pointer.ts";
import type { Thumbs } from "./thumbs.ts";

const KEYS = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
};
const BUTTON = "Space";

/** For trying the controller on a desktop. Returns how to stop. */
export function followKeyboard(thumbs: Thumbs): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const held = new Set<string>();
  const isDown = (codes: string[]): number => Number(codes.some((code) => held.has(code)));
  const steer = (): void => thumbs.steer(isDown(KEYS.right) - isDown(KEYS.left), isDown(KEYS.down) - isDown(KEYS.up));

  const onKey = (event: KeyboardEvent): void => {
    const { code, type, target } = event;
    const isOurs = code === BUTTON || Object.values(KEYS).flat().includes(code);
    if (!isOurs || (type === "keydown" && target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (code === BUTTON) {
      if (type === "keydown") thumbs.press();
      else thumbs.release();
      return;
    }
    if (type === "keydown") held.add(code);
    else held.delete(code);
    steer();
  };
  window.addEventListener("keydown", onKey, { signal });
  window.addEventListener("keyup", onKey, { signal });
  onInterruption(() => {
    held.clear();
    steer();
    thumbs.cancel();
  }, signal);
  return () => listening.abort();
}
