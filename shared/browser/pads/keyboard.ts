import { ARROWS, followKeys, stickOf, WASD } from "../keys.ts";
import type { Thumbs } from "../thumbs.ts";

const KEYS = [...Object.values(WASD), ...Object.values(ARROWS).filter((key) => key !== ARROWS.button)];

/** For trying the controller on a desktop. Returns how to stop. */
export function followKeyboard(thumbs: Thumbs): () => void {
  const listening = new AbortController();
  followKeys(
    {
      isForGame: (position, { target }) => KEYS.includes(position) && !(target instanceof HTMLInputElement),
      onChange(held, isInterrupted) {
        const [letters, arrows] = [stickOf(held, WASD), stickOf(held, ARROWS)];
        thumbs.steer(letters.x || arrows.x, letters.y || arrows.y);
        if (isInterrupted) thumbs.cancel();
        else if (held.has(WASD.button)) thumbs.press();
        else thumbs.release();
      },
    },
    listening.signal,
  );
  return () => listening.abort();
}
