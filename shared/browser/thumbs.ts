import { type Command, IDLE_COMMAND, isHeld } from "../protocol/command.ts";
import { timing } from "../protocol/limits.ts";

const GAP_MS = 1000 / timing.commandsPerSecond;
/**
 * Sends may run this far ahead of their rate, and the average still holds. A thumb moves in spurts,
 * and this lets a turn of the stick through whole, even from a screen that reports it 120 times a second.
 */
const EARLY_MS = 200;

const isOffCentre = ({ x, y }: Pick<Command, "x" | "y">): boolean => x !== 0 || y !== 0;

/** The player's command. It is sent when it changes, at most 60 times a second on average, and as a heartbeat. */
export class Thumbs {
  private command = IDLE_COMMAND;
  private unsentTilt: Pick<Command, "x" | "y"> | null = null;
  /** The last tilt before the stick was centred. */
  private letGo = { at: -Infinity, x: 0, y: 0 };
  /** When the next send would be due if all had been evenly spaced. */
  private dueAt = -Infinity;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (command: Command) => void) {
    this.flush();
  }

  steer(x: number, y: number): void {
    if (isOffCentre({ x, y })) this.unsentTilt = { x, y };
    else if (isOffCentre(this.command)) this.letGo = { at: performance.now(), x: this.command.x, y: this.command.y };
    this.change({ x, y });
  }

  press(): void {
    if (!isHeld(this.command)) this.change({ presses: this.command.presses + 1 });
  }

  release(): void {
    if (!isHeld(this.command)) return;
    // The host remembers an aim too, but it cannot know how long a release was held up on the way.
    const { at, x, y } = this.letGo;
    if (!isOffCentre(this.command) && performance.now() - at <= timing.thumbsTogetherMs) this.unsentTilt = { x, y };
    this.change({ releases: this.command.releases + 1 });
  }

  /** Ends a press without a jump. */
  cancel(): void {
    if (isHeld(this.command)) this.change({ cancels: this.command.cancels + 1 });
  }

  /** Ends the heartbeat. */
  stop(): void {
    clearTimeout(this.timer);
  }

  private change(change: Partial<Command>): void {
    this.command = { ...this.command, ...change };
    const wait = this.dueAt - EARLY_MS - performance.now();
    // A moving thumb's next event is given the turn, or every send would trail a touch by the same wait.
    const patience = "x" in change && isOffCentre(this.command) ? GAP_MS : 0;
    if (wait <= 0) this.flush();
    else this.flushIn(Math.ceil(wait + patience));
  }

  private flush(): void {
    // A stick that tilted and centred between two sends still aimed a jump, so the tilt goes first.
    const isFlick = this.unsentTilt && !isOffCentre(this.command);
    this.dueAt = Math.max(this.dueAt, performance.now()) + GAP_MS;
    this.send({ ...this.command, ...this.unsentTilt });
    this.unsentTilt = null;
    this.flushIn(isFlick ? Math.ceil(GAP_MS) : timing.heartbeatMs);
  }

  private flushIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), ms);
  }
}
