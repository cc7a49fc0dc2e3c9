import { knockOf, refusalFor } from "../../shared/party/door.ts";
import type { Device } from "../../shared/party/party.ts";
import type { PartyRunner } from "../../shared/party/runner.ts";
import { isInPlay } from "../../shared/party/screens.ts";
import { isConnected, seatOfDevice } from "../../shared/party/seats.ts";
import { type Command, cancelled, IDLE_COMMAND, isHeld, pressed, released } from "../../shared/protocol/command.ts";
import type { HostsRefusal } from "../../shared/protocol/messages.ts";
import { isTilted } from "../../shared/sim/creatures/stick.ts";
import { type Message, msg } from "../../shared/words/message.ts";

/** In a match, how long after pressing its button a device may steer to join. */
const INVITED_MS = 4000;

const REFUSALS: Partial<Record<HostsRefusal, Message>> = {
  kicked: msg("tv.news.kicked"),
  locked: msg("tv.news.locked"),
  "room-full": msg("tv.news.room-full"),
};

/** A keyboard or gamepad at the host. */
export class LocalPlayer {
  private command: Command = IDLE_COMMAND;
  private invitedUntil = -Infinity;

  constructor(
    private readonly runner: PartyRunner,
    readonly device: Device,
  ) {}

  report(x: number, y: number, isDown: boolean): void {
    const { runner, device } = this;
    const isPress = isDown && !isHeld(this.command);
    this.command = (isDown ? pressed : released)({ ...this.command, x, y });
    const seat = seatOfDevice(runner.party, device.id);
    if (seat && !isConnected(seat)) runner.dispatch({ type: "arrive", device });
    if (seat) runner.dispatch({ type: "command", player: seat.id, command: this.command });
    else this.considerJoining(isPress);
  }

  /** Ends a press without a jump. */
  cancel(): void {
    this.command = cancelled(this.command);
  }

  /** People press Space to pause and to resume, so outside the lobby a press alone joins nobody. */
  private considerJoining(isPress: boolean): void {
    const { party, now } = this.runner;
    if (party.screen.kind === "lobby" && isPress) this.join();
    if (!isInPlay(party)) return;
    if (isPress) {
      this.invitedUntil = now + INVITED_MS;
      this.runner.dispatch({ type: "announce", message: msg("tv.news.steer-to-join") });
    }
    if (now < this.invitedUntil && isTilted(this.command)) this.join();
  }

  private join(): void {
    const { runner, device } = this;
    this.invitedUntil = -Infinity;
    const refusal = refusalFor(runner.party, device.id, null);
    runner.dispatch({ type: "arrive", device });
    const knock = knockOf(runner.party, device.id);
    const message = refusal ? REFUSALS[refusal] : knock && msg("tv.news.knocking", { name: knock.name });
    runner.dispatch({ type: "announce", message: message ?? null });
  }
}

/** One key or button starts, pauses, resumes and rematches. */
export function pressStart(runner: PartyRunner): void {
  const { screen } = runner.party;
  runner.ask({ type: screen.kind !== "match" ? "start" : screen.pause ? "resume" : "pause" });
}
