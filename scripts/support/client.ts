import { io, type ManagerOptions, type Socket } from "socket.io-client";
import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";

/** A bare socket to the relay, with a fresh secret unless `auth` has one. */
export function connect(url: string, auth: object, options?: Partial<ManagerOptions>): Socket {
  return io(url, {
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
    auth: { version: PROTOCOL_VERSION, secret: makeSecret(crypto), ...auth },
    ...options,
  });
}
