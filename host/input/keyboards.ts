import { ARROWS, followKeys, isPressOf, stickOf, WASD } from "../../shared/browser/keys.ts";
import { focusedButton } from "./focus.ts";
import type { Seating } from "./seating.ts";

const LAYOUTS = { wasd: WASD, arrows: ARROWS };

/** Two players on one keyboard, and its Start key. Returns their heartbeat, to be called before ticks run. */
export function listenToKeyboards(seating: Seating): () => void {
  let held: ReadonlySet<string> = new Set();
  const players = Object.entries(LAYOUTS).map(([id, keys]) => ({
    keys,
    player: seating.controlsFor({ kind: "keyboard", id }),
  }));
  const report = (): void => {
    for (const { keys, player } of players) {
      const { x, y } = stickOf(held, keys);
      player.report(x, y, held.has(keys.button));
    }
  };

  followKeys({
    isForGame(position) {
      const isButton = players.some(({ keys }) => keys.button === position);
      const isOurs = players.some(({ keys }) => Object.values(keys).includes(position));
      // Outside a match, a button that somebody has tabbed to keeps Space and Enter until a player steers.
      if (isButton && focusedButton() && seating.phase !== "playing") return false;
      if (isOurs) focusedButton()?.blur();
      // Tab would end by taking the keys to the browser's own bar.
      return isOurs || (position === "Tab" && seating.phase === "playing");
    },
    onChange(keys, isInterrupted) {
      held = keys;
      if (isInterrupted) for (const { player } of players) player.cancel();
      report();
    },
  });
  window.addEventListener("keydown", (event) => {
    const isInMatch = seating.phase === "playing" || seating.phase === "paused";
    if (isPressOf("P", event) || (event.key === "Escape" && !event.repeat && isInMatch)) seating.pressStart();
  });
  return report;
}
