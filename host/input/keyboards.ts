import type { Party } from "../party/party.ts";
import { LocalPlayer } from "./local-player.ts";

/** By position, so that they are in the same place on any layout. */
const LAYOUTS = [
  { id: "wasd", left: "KeyA", right: "KeyD", up: "KeyW", down: "KeyS", button: "Space" },
  { id: "arrows", left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown", button: "Enter" },
];

/** Two players on one keyboard. Returns their heartbeat, to be called before ticks run. */
export function listenToKeyboards(party: Party): () => void {
  const held = new Set<string>();
  const players = LAYOUTS.map((keys) => ({ keys, player: new LocalPlayer(party, { kind: "keyboard", id: keys.id }) }));
  const axis = (less: string, more: string): number => Number(held.has(more)) - Number(held.has(less));
  const report = (): void => {
    for (const { keys, player } of players)
      player.report(axis(keys.left, keys.right), axis(keys.up, keys.down), held.has(keys.button));
  };

  window.addEventListener("keydown", (event) => {
    const isOurs = LAYOUTS.some((keys) => Object.values(keys).includes(event.code));
    // A button that somebody has tabbed to keeps Space and Enter.
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    held.add(event.code);
    report();
  });
  window.addEventListener("keyup", (event) => {
    held.delete(event.code);
    report();
  });
  window.addEventListener("blur", () => {
    held.clear();
    for (const { player } of players) player.cancel();
  });
  return report;
}
