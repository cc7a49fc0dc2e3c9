import { onTestFinished } from "vitest";
import { connect } from "../../scripts/support/client.ts";
import { startServer } from "../../scripts/support/server.ts";
import { idFor } from "../../server/rooms.ts";

export const next = (socket, event) =>
  new Promise((resolve) => socket.once(event, (...args) => resolve(args.length > 1 ? args : args[0])));

/** A real relay on loopback, and clients that record all that they hear. */
export async function relay(options) {
  const server = await startServer(options);
  onTestFinished(() => server.close());
  const client = (auth, headers) => {
    const socket = Object.assign(connect(server.url, auth, headers), { heard: [] });
    socket.onAny((...message) => socket.heard.push(message));
    onTestFinished(() => void socket.disconnect());
    return socket;
  };
  return {
    ...server,
    client,
    refusal: async (auth, headers) => (await next(client(auth, headers), "connect_error")).message,
    async host(auth, headers) {
      const socket = client({ role: "host", code: null, ...auth }, headers);
      return Object.assign(socket, { room: await next(socket, "room") });
    },
    async phone(host, auth, headers) {
      const socket = client({ role: "phone", code: host.room.code, ...auth }, headers);
      await next(socket, "connect");
      return Object.assign(socket, { phoneId: idFor(socket.auth.secret, host.room.code) });
    },
  };
}

export const heard = (socket, event) => socket.heard.filter(([name]) => name === event).map(([, ...args]) => args);
