/** Keeps the screen on while the page shows, in a browser that can. Returns how to stop. */
export function keepScreenAwake(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let lock: WakeLockSentinel | undefined;
  const isHeld = (): boolean => lock?.released === false;
  const ask = async (): Promise<void> => {
    if (document.hidden || isHeld()) return;
    // It is refused on low battery, and absent outside a secure context. The game plays on either way.
    const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted || isHeld()) await granted?.release();
    else lock = granted;
  };
  document.addEventListener("visibilitychange", ask, { signal });
  // WebKit grants a first lock only during a gesture.
  for (const gesture of ["pointerup", "click", "keydown"])
    window.addEventListener(gesture, ask, { signal, capture: true });
  ask();
  return () => {
    listening.abort();
    lock?.release();
  };
}
