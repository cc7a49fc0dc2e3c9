import type { Request } from "../protocol/messages.ts";

/** These answer what is on the screen now, and would be a surprise if they came late. */
const FLEETING: readonly Request["type"][] = [
  "start",
  "play",
  "restart",
  "pause",
  "resume",
  "to-lobby",
  "skip",
  "locate",
  "cheer",
  "treat",
];
const FLEETING_MS = 2000;
/** Only the newest of these matters, and typing makes many. */
const SUPERSEDED: readonly Request["type"][] = ["rename", "pick-team", "locate", "cheer", "vote", "back"];

/** The requests that the host has not confirmed. They go one at a time, so they arrive in order or not at all. */
export class Outbox {
  private waiting: { readonly request: Request; readonly lapsesAt: number }[] = [];
  /** It starts from the clock, so that a reloaded page does not repeat its last. */
  private serial = Date.now();

  constructor(private readonly send: (request: Request) => void) {}

  add(request: Request): void {
    const { type } = request;
    const lapsesAt = FLEETING.includes(type) ? Date.now() + FLEETING_MS : Infinity;
    const isStale = (other: Request, place: number): boolean =>
      place > 0 && other.type === type && SUPERSEDED.includes(type);
    this.waiting = this.waiting.filter((other, place) => !isStale(other.request, place));
    if (this.waiting.push({ request: { ...request, serial: ++this.serial }, lapsesAt }) === 1) this.repeat();
  }

  /** What was last asked of this type, if the host has yet to confirm it. */
  pending<Type extends Request["type"]>(type: Type): Extract<Request, { type: Type }> | undefined {
    const isOfType = (request: Request): request is Extract<Request, { type: Type }> => request.type === type;
    return this.waiting
      .map(({ request }) => request)
      .filter(isOfType)
      .pop();
  }

  confirm(serial: number): void {
    if (this.waiting[0]?.request.serial !== serial) return;
    this.waiting.shift();
    this.repeat();
  }

  /** Sends the oldest again. */
  repeat(): void {
    this.waiting = this.waiting.filter(({ lapsesAt }) => Date.now() < lapsesAt);
    if (this.waiting[0]) this.send(this.waiting[0].request);
  }
}
