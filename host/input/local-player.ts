import { isOpenTo, knockOf, refusalFor } from "../../shared/party/door.ts";
import type { Device } from "../../shared/party/party.ts";
import type { PartyRunner } from "../../shared/party/runner.ts";
import { isInPlay } from "../../shared/party/screens.ts";
import { isConnected, seatOfDevice } from "../../shared/party/seats.ts";
import { type Command, cancelled, IDLE_COMMAND, isHeld, pressed, released } from "../../shared/protocol/command.ts";
import { isTilted } from "../../shared/sim/creatures/stick.ts";
import { msg } from "../../shared/words/message.ts";
import { type Controls, REFUSALS, type Seating, startRequestIn } from "./seating.ts";

/** In a match, how long after pressing its button a device may steer to join. */
const INVITED_MS = 4000;

/** A keyboard or gamepad at the host. */
class LocalPlayer implements Controls {
  private command: Command = IDLE_COMMAND;
  private invitedUntil = -Infinity;

  constructor(
    private readonly runner: PartyRunner,
    private readonly device: Device,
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

/** At the host, where the Start key has the big screen's authority. */
export const localSeating = (runner: PartyRunner): Seating => ({
  get phase() {
    const { screen } = runner.party;
    if (screen.kind === "match") return screen.pause ? "paused" : "playing";
    return screen.kind === "lobby" ? "lobby" : "between-matches";
  },
  controlsFor: (device) => new LocalPlayer(runner, device),
  hasSeat: (device) => seatOfDevice(runner.party, device) !== undefined,
  isWelcome: (device) => isOpenTo(runner.party, device),
  drop: (device) => runner.dispatch({ type: "drop", device }),
  pressStart() {
    runner.ask(startRequestIn(this.phase));
  },
});
