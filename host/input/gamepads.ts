import { focusedButton, moveFocus, pressFocusedButton } from "./focus.ts";
import { type PadState, readPad } from "./pad-layouts.ts";
import type { Controls, Seating } from "./seating.ts";

/** A tilt past this moves the focus. */
const NUDGE = 0.6;
/** Enough to tell makes apart, and short enough to travel as a device's id. */
const MODEL_LENGTH = 60;

const nudgeOf = ({ x, y }: PadState): number => {
  const tilt = Math.abs(x) > Math.abs(y) ? x : y;
  return Math.abs(tilt) > NUDGE ? Math.sign(tilt) : 0;
};

/** One gamepad, which outlasts its naps. It plays a spider, or works the panels' buttons. */
class Pad {
  private readonly player: Controls;
  private last: PadState | undefined;
  /** Select turns this on, because in the lobby the stick walks. */
  private isInLobbyMenu = false;

  constructor(
    private readonly seating: Seating,
    readonly id: string,
    readonly model: string,
    /** Where the browser listed it last. */
    public index: number,
  ) {
    this.player = seating.controlsFor({ kind: "gamepad", id });
  }

  follow(state: PadState): void {
    const { seating, player, last } = this;
    this.last = state;
    const isNew = (button: keyof PadState): boolean => Boolean(state[button]) && !last?.[button];
    const isLobby = seating.phase === "lobby";
    const isWelcome = seating.isWelcome(this.id);
    if (isWelcome && isNew("isStartDown")) seating.pressStart();
    if (!isLobby) this.isInLobbyMenu = false;
    else if (isWelcome && isNew("isSelectDown")) this.toggleLobbyMenu();

    if (seating.phase === "playing" || (isLobby && !this.isInLobbyMenu)) {
      player.report(state.x, state.y, state.isButtonDown);
      return;
    }
    player.cancel();
    player.report(0, 0, false);
    if (isWelcome && last && nudgeOf(last) === 0 && nudgeOf(state) !== 0) moveFocus(nudgeOf(state));
    if (isWelcome && isNew("isButtonDown")) pressFocusedButton();
  }

  private toggleLobbyMenu(): void {
    this.isInLobbyMenu = !this.isInLobbyMenu;
    if (this.isInLobbyMenu) moveFocus(0);
    else focusedButton()?.blur();
  }
}

/** Returns the poll that reads every gamepad, to be called before ticks run. */
export function listenToGamepads(seating: Seating): () => void {
  const pads: Pad[] = [];
  const awake = new Set<Pad>();

  /** A browser gives a waking pad the first free index, so a pad is known by its model first. */
  function recognise({ id, index }: Gamepad): Pad {
    const model = id.slice(-MODEL_LENGTH);
    const alike = pads.filter((pad) => pad.model === model);
    const asleep = alike.filter((pad) => !awake.has(pad));
    const known = asleep.find((pad) => pad.index === index) ?? asleep[0];
    if (known) return Object.assign(known, { index });
    // A party that was saved with pads known by index alone still has their seats under those ids.
    const saved = `gamepad ${index}`;
    const isFree = seating.hasSeat(saved) && !pads.some((pad) => pad.id === saved);
    const pad = new Pad(seating, isFree ? saved : `gamepad ${alike.length} ${model}`, model, index);
    pads.push(pad);
    return pad;
  }

  return () => {
    // Some browsers offer gamepads only in a secure context.
    const gamepads = [...(navigator.getGamepads?.() ?? [])].flatMap((gamepad) => gamepad ?? []);
    const isSame = (pad: Pad, { id, index }: Gamepad): boolean => pad.index === index && id.endsWith(pad.model);
    for (const pad of awake) {
      if (gamepads.some((gamepad) => isSame(pad, gamepad))) continue;
      awake.delete(pad);
      seating.drop(pad.id);
    }
    for (const gamepad of gamepads) {
      const pad = [...awake].find((other) => isSame(other, gamepad)) ?? recognise(gamepad);
      awake.add(pad);
      pad.follow(readPad(gamepad));
    }
  };
}
