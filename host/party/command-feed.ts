import type { Vec } from "../../shared/math/vec.ts";
import { type Command, IDLE_COMMAND, isHeld } from "../../shared/protocol/command.ts";
import { isTilted } from "../../shared/sim/creatures/stick.ts";
import { ticks } from "../../shared/sim/tuning.ts";

/** Counted in ticks, not by the clock, so that a stall of the host page is not blamed on the phones. */
const SILENCE_TICKS = ticks(0.45);

/**
 * Carries one player's commands to their spider. A device's counts start again whenever it reloads,
 * and a spider's with each match, so only the changes are passed on.
 */
export class CommandFeed {
  private latest: Command | null = null;
  /** The last tilt since the last tick, which a flick between two ticks would otherwise lose. */
  private unreadTilt: Vec | null = null;
  private unreadRelease: Vec | null = null;
  private silentTicks = 0;

  accept(command: Command): void {
    if (isTilted(command)) this.unreadTilt = command;
    if (this.latest && command.releases > this.latest.releases) this.unreadRelease ??= this.unreadTilt ?? command;
    this.latest = command;
    this.silentTicks = 0;
  }

  /** Goes neutral. An aim is cancelled, and whatever is released during the gap never jumps. */
  interrupt(): void {
    this.latest = null;
    this.silentTicks = 0;
    this.forgetTaps();
  }

  forgetTaps(): void {
    this.unreadTilt = null;
    this.unreadRelease = null;
  }

  /** This tick's command, for a spider whose last was `previous`. */
  next(previous: Command): Command {
    if (this.latest && ++this.silentTicks > SILENCE_TICKS) this.interrupt();
    const latest = this.latest ?? IDLE_COMMAND;
    const { x, y } = this.unreadRelease ?? latest;
    let { presses, releases, cancels } = previous;
    let held = isHeld(previous);
    if (this.unreadRelease) {
      if (!held) presses++;
      releases++;
      held = false;
    }
    if (isHeld(latest) && !held) presses++;
    if (!isHeld(latest) && held) cancels++;
    this.forgetTaps();
    return { x, y, presses, releases, cancels };
  }
}
