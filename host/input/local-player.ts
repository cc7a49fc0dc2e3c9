import { type Command, cancelled, IDLE_COMMAND, isHeld, pressed, released } from "../../shared/protocol/command.ts";
import type { HostsRefusal } from "../../shared/protocol/messages.ts";
import { isTilted } from "../../shared/sim/creatures/stick.ts";
import type { Party } from "../party/party.ts";
import { type Device, isConnected, play } from "../party/seats.ts";

/** In a match, how long after pressing its button a device may steer to join. */
const INVITED_MS = 4000;

const REFUSALS: Partial<Record<HostsRefusal, string>> = {
  kicked: "That player has been kicked. The captain can let them back in.",
  locked: "The room is locked. The captain can unlock it.",
  "room-full": "The room is full, and so is its queue.",
};

/** A keyboard or gamepad at the host. */
export class LocalPlayer {
  private command: Command = IDLE_COMMAND;
  private invitedUntil = -Infinity;

  constructor(
    private readonly party: Party,
    readonly device: Device,
  ) {}

  report(x: number, y: number, isDown: boolean): void {
    const { seats, door, surroundings } = this.party;
    const isPress = isDown && !isHeld(this.command);
    this.command = (isDown ? pressed : released)({ ...this.command, x, y });
    const seat = seats.of(this.device.id);
    if (seat && !isConnected(seat)) door.admit(this.device);
    if (seat) play(seat, this.command, surroundings.now());
    else this.considerJoining(isPress);
  }

  /** Ends a press without a jump. */
  cancel(): void {
    this.command = cancelled(this.command);
  }

  /** People press Space to pause and to resume, so outside the lobby a press alone joins nobody. */
  private considerJoining(isPress: boolean): void {
    const { party } = this;
    const { screen } = party.stage;
    const now = party.surroundings.now();
    if (screen === "lobby" && isPress) this.join();
    if (screen !== "match") return;
    if (isPress) {
      this.invitedUntil = now + INVITED_MS;
      party.announce({ weight: "passing", text: "Steer now to join. To pause, press P or Start." });
    }
    if (now < this.invitedUntil && isTilted(this.command)) this.join();
  }

  private join(): void {
    const { party, device } = this;
    this.invitedUntil = -Infinity;
    const refusal = party.door.admit(device);
    const knock = party.door.knockOf(device.id);
    const text = refusal ? REFUSALS[refusal] : knock && `${knock.name} is waiting for the captain's yes.`;
    party.announce(text ? { weight: "passing", text } : null);
  }
}
