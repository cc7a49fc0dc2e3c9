import { type Command, cancelled, IDLE_COMMAND, isHeld, pressed, released } from "../../shared/protocol/command.ts";
import type { Party } from "../party/party.ts";
import type { Device } from "../party/seats.ts";

/** A keyboard or gamepad at the host. It takes a seat when its button is first pressed. */
export class LocalPlayer {
  private command: Command = IDLE_COMMAND;

  constructor(
    private readonly party: Party,
    readonly device: Device,
  ) {}

  report(x: number, y: number, isDown: boolean): void {
    const { seats } = this.party;
    const wasDown = isHeld(this.command);
    this.command = (isDown ? pressed : released)({ ...this.command, x, y });
    const seat = seats.of(this.device.id);
    if (seat ? seat.droppedAt !== null : isDown && !wasDown) seats.arrive(this.device);
    seat?.feed.accept(this.command);
  }

  /** Ends a press without a jump. */
  cancel(): void {
    this.command = cancelled(this.command);
  }
}
