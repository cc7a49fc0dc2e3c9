// Keyboards as they really are: any layout, and systems that do not report every key coming up.

export interface KeyLayout {
  readonly left: string;
  readonly right: string;
  readonly up: string;
  readonly down: string;
  readonly button: string;
}

/** These are positions, so they are in the same place on any layout. */
export const WASD: KeyLayout = { left: "KeyA", right: "KeyD", up: "KeyW", down: "KeyS", button: "Space" };
export const ARROWS: KeyLayout = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  button: "Enter",
};

export const stickOf = (held: ReadonlySet<string>, keys: KeyLayout): { x: number; y: number } => ({
  x: Number(held.has(keys.right)) - Number(held.has(keys.left)),
  y: Number(held.has(keys.down)) - Number(held.has(keys.up)),
});

/** A TV's remote gives no position, and the keypad has an Enter of its own. */
const positionOf = ({ code, key }: KeyboardEvent): string => (key === "Enter" ? key : code || key);

const isShortcut = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => ctrlKey || metaKey || altKey;

/** A layout with no Latin letters has each where QWERTY does. */
const isKeyOf = (letter: string, { key, code }: KeyboardEvent): boolean =>
  /^[ -~]$/.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;

/** Whether this is a plain press of a letter's key. */
export function isPressOf(letter: string, event: KeyboardEvent): boolean {
  return isKeyOf(letter, event) && !event.repeat && !isShortcut(event);
}

/** Whether this is Ctrl or Command with a letter's key. Windows reports AltGr, which types, as Ctrl and Alt. */
export function isShortcutOf(letter: string, event: KeyboardEvent): boolean {
  return isKeyOf(letter, event) && (event.ctrlKey || event.metaKey) && !event.altKey;
}

/** Calls `letGo` whenever the page may have missed a finger or a key coming up. */
export function onInterruption(letGo: () => void, signal?: AbortSignal): void {
  for (const type of ["blur", "pagehide", "orientationchange"]) window.addEventListener(type, letGo, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  matchMedia("(orientation: portrait)").addEventListener("change", letGo, { signal });
}

export interface KeyHandlers {
  /** Whether the key at this position is for the game, and not for whatever has the focus. */
  isForGame(position: string, event: KeyboardEvent): boolean;
  /** `isInterrupted` means that the keys were taken away, not lifted. */
  onChange(held: ReadonlySet<string>, isInterrupted: boolean): void;
}

/** Follows which of the game's keys are held. */
export function followKeys({ isForGame, onChange }: KeyHandlers, signal?: AbortSignal): void {
  const held = new Set<string>();
  const letGo = (): void => {
    held.clear();
    onChange(held, true);
  };
  const onKey = (event: KeyboardEvent): void => {
    const position = positionOf(event);
    // While Command is down, macOS reports no other key coming up.
    if (event.key === "Meta") letGo();
    else if (event.type === "keyup") held.delete(position);
    else if (!isShortcut(event) && isForGame(position, event)) {
      event.preventDefault();
      held.add(position);
    }
    onChange(held, false);
  };
  window.addEventListener("keydown", onKey, { signal });
  window.addEventListener("keyup", onKey, { signal });
  // An open context menu takes the keys too.
  window.addEventListener("contextmenu", (event) => event.defaultPrevented || letGo(), { signal });
  onInterruption(letGo, signal);
}
