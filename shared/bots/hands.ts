import type { Vec } from "../math/vec.ts";
import { ZERO } from "../math/vec.ts";
import type { Command } from "../protocol/command.ts";
import { IDLE_COMMAND, isHeld, pressed, released } from "../protocol/command.ts";

/** A bot's two thumbs. */
export class Hands {
  command: Command = IDLE_COMMAND;

  get isHolding(): boolean {
    return isHeld(this.command);
  }

  steer({ x, y }: Vec = ZERO): void {
    this.command = { ...this.command, x, y };
  }

  press(): void {
    this.command = pressed(this.command);
  }

  release(): void {
    this.command = released(this.command);
  }

  tap(): void {
    this.press();
    this.release();
  }
}
