const query = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the person at the host has asked for no shaking and no flashing. */
export const prefersCalm = (): boolean => query.matches;
