import { setTimeout as sleep } from "node:timers/promises";
import type { PackedCommand } from "../../shared/protocol/messages.ts";
import { waitFor } from "../support/waiting.ts";

export const FRAME_MS = 1000 / 60;

export type SendCommand = (command: PackedCommand) => void;

/** Times commands from phones to their hosts. Both ends are in this process, so they share a clock. */
export class Traffic {
  readonly phones: SendCommand[] = [];
  private readonly inFlight = new Map<number, number>();
  private delays: number[] = [];
  private sent = 0;

  /**
   * @param clockStarts Under load a command is timed from when it was `due`. Otherwise a sender that had fallen
   * behind would hide the very stalls that held it up.
   */
  constructor(private readonly clockStarts: "sent" | "due") {}

  /** A command's count of presses is its serial number. */
  readonly arrive = ([, , serial]: PackedCommand): void => {
    const startedAt = this.inFlight.get(serial);
    if (startedAt === undefined) throw new Error(`Command ${serial} arrived twice`);
    this.delays.push(performance.now() - startedAt);
    this.inFlight.delete(serial);
  };

  /** Every phone sends at 60 Hz, spread evenly over the frame. Returns every command's delay; a lost one throws. */
  async run(forMs: number): Promise<number[]> {
    const { phones, inFlight } = this;
    const gapMs = FRAME_MS / phones.length;
    const startedAt = performance.now();
    this.delays = [];
    let now = startedAt;
    for (let dueAt = startedAt; dueAt < startedAt + forMs; dueAt += gapMs) {
      // The clock is read only on waking, so that a sender which is behind still stops to receive.
      for (; now < dueAt; now = performance.now()) await sleep(1);
      const serial = this.sent++;
      inFlight.set(serial, this.clockStarts === "due" ? dueAt : performance.now());
      phones[serial % phones.length]?.([71, -71, serial, serial, 0, 1_234_567]);
    }
    await waitFor("every command to arrive", () => inFlight.size === 0);
    return this.delays;
  }
}
