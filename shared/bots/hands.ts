import type { Vec } from "../math/vec.ts";
import { vec } from "../math/vec.ts";
import type { Command } from "../protocol/command.ts";
import { IDLE_COMMAND, isHeld } from "../protocol/command.ts";

const NEUTRAL = vec(0, 0);

/** A bot's two thumbs. */
export class Hands {
  command: Command = IDLE_COMMAND;

  get isHolding(): boolean {
    return isHeld(this.command);
  }

  steer({ x, y }: Vec = NEUTRAL): void {
    this.command = { ...this.command, x, y };
  }

  press(): void {
    if (!this.isHolding) this.command = { ...this.command, presses: this.command.presses + 1 };
  }

  release(): void {
    if (this.isHolding) this.command = { ...this.command, releases: this.command.releases + 1 };
  }

  tap(): void {
    this.press();
    this.release();
  }
}
