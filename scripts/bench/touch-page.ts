// Runs in the browser, ahead of a page's own scripts. The real pages and the bare ones get the very same.

/** Times are on the system's clock, which all pages share. */
export interface Timeline {
  readonly events: number[];
  readonly sent: { at: number; command: string }[];
  readonly received: { at: number; command: string }[];
}

export const timeline: Timeline = { events: [], sent: [], received: [] };

export function clear(): void {
  for (const list of Object.values(timeline)) list.length = 0;
}

const now = (): number => performance.timeOrigin + performance.now();

function note(list: Timeline["sent"], message: unknown): void {
  const at = now();
  const command = String(message).match(/\[-?\d+(,-?\d+){4,}\]/)?.[0];
  if (command) list.push({ at, command });
}

// Not the event's own time stamp. That includes the wait for a frame, which would pad both sides of the ratio.
for (const type of ["pointerdown", "pointermove", "pointerup"]) {
  window.addEventListener(type, () => timeline.events.push(now()), { capture: true });
}

window.WebSocket = class extends WebSocket {
  constructor(...options: ConstructorParameters<typeof WebSocket>) {
    super(...options);
    // Added late, so that it runs when the page's own listener and its microtasks have dealt with the message.
    this.addEventListener("open", () => this.addEventListener("message", ({ data }) => note(timeline.received, data)));
  }

  override send(message: string): void {
    super.send(message);
    note(timeline.sent, message);
  }
};

// All of a frame's script runs, but not the GPU's part. In software that would block the host page and take the cores.
for (const call of ["clear", "drawArrays", "drawElements"] as const) WebGL2RenderingContext.prototype[call] = () => {};
