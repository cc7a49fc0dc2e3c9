import { type Guarded, isBoolean, isNumber, isString, objectWith, optional, orNull } from "../protocol/guards.ts";
import { isSecret, makeSecret } from "../protocol/secret.ts";
import { storedBy } from "../protocol/stored.ts";

const FORMAT = { key: "phone", version: 1 };

const isIdentity = objectWith({
  secret: isSecret,
  name: orNull(isString),
  leftHanded: isBoolean,
  /** The code of the room whose game it shows. The next party may have a TV. */
  showsGameOf: optional(isString),
  /** `leftAt` is when it was last known to be seated there. */
  lastSeat: optional(objectWith({ code: isString, leftAt: isNumber })),
});
type Identity = Guarded<typeof isIdentity>;

const stranger = (): Identity => ({
  secret: makeSecret(crypto),
  name: null,
  leftHanded: false,
  showsGameOf: undefined,
  lastSeat: undefined,
});

// Shared by every tab, so that a second one takes over the seat and does not get another.
const store = storedBy(
  () => localStorage,
  FORMAT,
  (version, value) => (version === FORMAT.version && isIdentity(value) ? value : stranger()),
  stranger,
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
  // A phone discards a hidden tab with no `pagehide`.
  const events = ["pagehide", "visibilitychange"];
  for (const event of events) window.addEventListener(event, note);
  return () => {
    for (const event of events) window.removeEventListener(event, note);
  };
}
