/**
 * All that a player can tell the game. The button is running counts, not a state,
 * so a tap between two ticks is never lost and a repeated command is harmless.
 */
export interface Command {
  /** The stick, from -1 to 1 on each axis; y points down. */
  readonly x: number;
  readonly y: number;
  readonly presses: number;
  readonly releases: number;
  /** Presses that ended without the player's say, such as by a phone call. They never jump. */
  readonly cancels: number;
}

export const IDLE_COMMAND: Command = { x: 0, y: 0, presses: 0, releases: 0, cancels: 0 };

export const isHeld = (command: Command): boolean => command.presses > command.releases + command.cancels;

export const isSameCommand = (one: Command, other: Command): boolean =>
  one.x === other.x &&
  one.y === other.y &&
  one.presses === other.presses &&
  one.releases === other.releases &&
  one.cancels === other.cancels;

// Each of these changes nothing if the button is that way already.
export const pressed = (command: Command): Command =>
  isHeld(command) ? command : { ...command, presses: command.presses + 1 };
export const released = (command: Command): Command =>
  isHeld(command) ? { ...command, releases: command.releases + 1 } : command;
export const cancelled = (command: Command): Command =>
  isHeld(command) ? { ...command, cancels: command.cancels + 1 } : command;
