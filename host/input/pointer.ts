const IDLE_MS = 3000;

/** Hides a mouse pointer that has been left on the picture. */
export function hideIdlePointer(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const setIdle = (isIdle: boolean): boolean => document.documentElement.toggleAttribute("data-pointer-idle", isIdle);
  const wake = (): void => {
    setIdle(false);
    clearTimeout(timer);
    timer = setTimeout(() => setIdle(true), IDLE_MS);
  };
  for (const type of ["pointermove", "pointerdown"]) window.addEventListener(type, wake);
  wake();
}
