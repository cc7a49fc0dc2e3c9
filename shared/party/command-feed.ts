// Carries one player's commands to their spider. A device's counts start again whenever it reloads, and a spider's
// with each match, so only the changes are passed on.

import { pointOf, type Vec } from "../math/vec.ts";
import { type Command, IDLE_COMMAND, isHeld } from "../protocol/command.ts";
import { packCommand, unpackCommand } from "../protocol/packing.ts";
import { isTilted } from "../sim/creatures/stick.ts";
import { ticks } from "../sim/tuning.ts";

/** It is counted in ticks, not by the clock, so that a stall of the host page is not blamed on the phones. */
const SILENCE_TICKS = ticks(0.45);

export interface CommandFeed {
  latest: Command | null;
  /** The last tilt since the last tick, which a flick between two ticks would otherwise lose. */
  unreadTilt: Vec | null;
  unreadRelease: Vec | null;
  silentTicks: number;
}

/** A feed that is replaced by this cancels its aim, and whatever is released during the gap never jumps. */
export const neutralFeed = (): CommandFeed => ({ latest: null, unreadTilt: null, unreadRelease: null, silentTicks: 0 });

export function acceptCommand(feed: CommandFeed, exact: Command): void {
  // Every device gets a phone's steps, so that a command is short, and the same on every screen.
  const command = unpackCommand(packCommand(exact, 0));
  if (isTilted(command)) feed.unreadTilt = pointOf(command);
  if (feed.latest && command.releases > feed.latest.releases)
    feed.unreadRelease ??= feed.unreadTilt ?? pointOf(command);
  feed.latest = command;
  feed.silentTicks = 0;
}

export function forgetTaps(feed: CommandFeed): void {
  feed.unreadTilt = null;
  feed.unreadRelease = null;
}

/** This tick's command, for a spider whose last was `previous`. */
export function nextCommand(feed: CommandFeed, previous: Command): Command {
  if (feed.latest && ++feed.silentTicks > SILENCE_TICKS) Object.assign(feed, neutralFeed());
  const latest = feed.latest ?? IDLE_COMMAND;
  const { x, y } = feed.unreadRelease ?? latest;
  let { presses, releases, cancels } = previous;
  let held = isHeld(previous);
  if (feed.unreadRelease) {
    if (!held) presses++;
    releases++;
    held = false;
  }
  if (isHeld(latest) && !held) presses++;
  if (!isHeld(latest) && held) cancels++;
  forgetTaps(feed);
  return { x, y, presses, releases, cancels };
}
