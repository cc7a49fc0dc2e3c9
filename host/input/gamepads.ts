import type { Party } from "../party/party.ts";
import { LocalPlayer } from "./local-player.ts";
import { pressMenuKey } from "./menu-keys.ts";

/** Indices in the standard gamepad layout. */
const FACE_BUTTONS = [0, 1, 2, 3];
const START = 9;
const PAD = { up: 12, down: 13, left: 14, right: 15 };

/** Returns the poll that reads every gamepad, to be called before ticks run. */
export function listenToGamepads(party: Party): () => void {
  const pads = new Map<number, { player: LocalPlayer; wasStartDown: boolean }>();
  return () => {
    // Some browsers offer gamepads only in a secure context.
    const gamepads = navigator.getGamepads?.() ?? [];
    for (const [index, { player }] of pads) {
      if (gamepads[index]) continue;
      party.seats.drop(player.device.id, party.surroundings.now());
      pads.delete(index);
    }
    for (const gamepad of gamepads) {
      if (!gamepad) continue;
      const { index, axes, buttons } = gamepad;
      const pad = pads.get(index) ?? {
        player: new LocalPlayer(party, { kind: "gamepad", id: `gamepad ${index}` }),
        wasStartDown: false,
      };
      pads.set(index, pad);
      const isDown = (button: number): boolean => buttons[button]?.pressed ?? false;
      const axis = (stick: number, less: number, more: number): number =>
        Number(isDown(more)) - Number(isDown(less)) || (axes[stick] ?? 0);
      pad.player.report(axis(0, PAD.left, PAD.right), axis(1, PAD.up, PAD.down), FACE_BUTTONS.some(isDown));
      if (isDown(START) && !pad.wasStartDown) pressMenuKey(party);
      pad.wasStartDown = isDown(START);
    }
  };
}
