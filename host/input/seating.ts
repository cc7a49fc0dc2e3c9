import type { Outage } from "../../shared/browser/relay-socket.ts";
import type { Device } from "../../shared/party/party.ts";
import { type Message, msg } from "../../shared/words/message.ts";

export const REFUSALS: Partial<Record<Outage, Message>> = {
  kicked: msg("tv.news.kicked"),
  locked: msg("tv.news.locked"),
  "room-full": msg("tv.news.room-full"),
};

/** One keyboard layout or gamepad. Its first press asks for a seat. */
export interface Controls {
  report(x: number, y: number, isDown: boolean): void;
  /** Ends a press without a jump. */
  cancel(): void;
}

/** What keyboards and gamepads need of the party that their screen shows, whether it is played here or elsewhere. */
export interface Seating {
  readonly phase: "lobby" | "playing" | "paused" | "between-matches";
  controlsFor(device: Device): Controls;
  hasSeat(device: string): boolean;
  /** Whether it may work the screen's own buttons. */
  isWelcome(device: string): boolean;
  drop(device: string): void;
  /** One key or button starts, pauses, resumes and rematches. */
  pressStart(): void;
}

export const startRequestIn = (phase: Seating["phase"]): { type: "start" | "pause" | "resume" } => ({
  type: phase === "playing" ? "pause" : phase === "paused" ? "resume" : "start",
});
