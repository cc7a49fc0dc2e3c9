import * as v from "valibot";
import { Secret } from "../shared/protocol/messages.ts";
import { makeSecret } from "../shared/protocol/secret.ts";
import { stored } from "../shared/protocol/stored.ts";

const Identity = v.object({
  secret: Secret,
  name: v.nullable(v.string()),
  leftHanded: v.boolean(),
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

export function remember(change: Partial<Identity>): void {
  store.write(Object.assign(identity, change));
}
