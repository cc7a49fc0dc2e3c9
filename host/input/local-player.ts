import { type Command, IDLE_COMMAND, isHeld } from "../../shared/protocol/command.ts";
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
    const { presses, releases, cancels } = this.command;
    this.command = {
      x,
      y,
      presses: presses + Number(isDown && !wasDown),
      releases: releases + Number(wasDown && !isDown),
      cancels,
    };
    const seat = seats.of(this.device.id);
    if (seat ? seat.droppedAt !== null : isDown && !wasDown) seats.arrive(this.device);
    seat?.feed.accept(this.command);
  }

  /** Ends a press without a jump. */
  cancel(): void {
    if (isHeld(this.command)) this.command = { ...this.command, cancels: this.command.cancels + 1 };
  }
}
