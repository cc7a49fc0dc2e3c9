import * as v from "valibot";
import { Secret } from "../shared/protocol/messages.ts";
import { makeSecret } from "../shared/protocol/secret.ts";
import { stored } from "../shared/protocol/stored.ts";

const Identity = v.object({
  secret: Secret,
  name: v.nullable(v.string()),
  leftHanded: v.boolean(),
  /** `leftAt` is when it was last known to be seated there. */
  lastSeat: v.optional(v.object({ code: v.string(), leftAt: v.number() })),
});
type Identity = v.InferOutput<typeof Identity>;

// Shared by every tab, so that a second one takes over the seat and does not get another.
const store = stored<Identity>(
  () => localStorage,
  { key: "phone", version: 1, schema: Identity },
  () => ({ secret: makeSecret(crypto), name: null, leftHanded: false }),
);

export const identity = store.read();
store.write(identity);

/** The code of the room that this phone has been seated in within the last `ms`, if any. */
export const roomWithin = (ms: number): string | undefined =>
  identity.lastSeat && Date.now() - identity.lastSeat.leftAt < ms ? identity.lastSeat.code : undefined;

export function remember(change: Partial<Identity>): void {
  store.write(Object.assign(identity, change));
}

/** Notes that this phone is seated in a room, now and as the page goes. Returns how to stop. */
export function rememberRoom(code: string): () => void {
  const note = (): void => remember({ lastSeat: { code, leftAt: Date.now() } });
  note();
  window.addEventListener("pagehide", note);
  return () => window.removeEventListener("pagehide", note);
}
