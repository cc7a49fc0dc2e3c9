export interface PointerHandlers {
  down(event: PointerEvent): void;
  move?(event: PointerEvent): void;
  /** `meant` is false when the touch was taken away, not lifted. */
  up(meant: boolean): void;
}

/** Calls `letGo` whenever the page may have missed a finger or a key coming up. */
export function onInterruption(letGo: () => void, signal: AbortSignal): void {
  for (const type of ["blur", "pagehide", "orientationchange"]) window.addEventListener(type, letGo, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  matchMedia("(orientation: portrait)").addEventListener("change", letGo, { signal });
}

/** Follows the newest finger to land on `area`, wherever it then goes. Returns how to stop. */
export function followPointer(area: HTMLElement, handlers: PointerHandlers): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let pointer: number | null = null;
  const end = (meant: boolean): void => {
    if (pointer === null) return;
    pointer = null;
    handlers.up(meant);
  };

  area.addEventListener(
    "pointerdown",
    (event) => {
      // The newest wins, so a resting palm or a finger whose lift was missed blocks nothing.
      pointer = event.pointerId;
      handlers.down(event);
    },
    { signal },
  );
  window.addEventListener("pointermove", (event) => event.pointerId === pointer && handlers.move?.(event), { signal });
  window.addEventListener("pointerup", (event) => event.pointerId === pointer && end(true), { signal });
  window.addEventListener("pointercancel", (event) => event.pointerId === pointer && end(false), { signal });
  onInterruption(() => end(false), signal);
  // iOS zooms, selects and shows its magnifier unless the touch itself is refused.
  for (const type of ["touchstart", "touchmove", "contextmenu"]) {
    area.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
  }

  return () => {
    end(false);
    listening.abort();
  };
}
