import { Agent } from "node:http";
import { onTestFinished, vi } from "vitest";
import { connect } from "../../scripts/support/client.ts";
import { startServer } from "../../scripts/support/server.ts";
import { RELAY_LIMITS } from "../../server/limits.ts";
import { idFor } from "../../server/rooms.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";

export const TRANSPORTS = ["websocket", "polling"];

export const next = (socket, event) =>
  new Promise((resolve) => socket.once(event, (...args) => resolve(args.length > 1 ? args : args[0])));

export const heard = (socket, event) => socket.heard.filter(([name]) => name === event).map(([, ...args]) => args);

/** Allowances then refill, and rooms expire, only when the test says so, however slow the machine is. */
export function stopClock() {
  let now = Math.ceil(performance.now());
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return { pass: (ms) => (now += ms) };
}

/** A real relay on loopback, and its clients. `limits` are those that differ from the real ones. */
export async function relay({ transport = undefined, limits = {}, ...options } = {}) {
  const server = await startServer({ relayLimits: { ...RELAY_LIMITS, ...limits }, ...options });
  onTestFinished(() => server.close());
  return { ...server, ...clientsOf(server.url, { transport }) };
}

/** Makes clients that record all that they hear. */
export function clientsOf(url, { transport = "websocket", agent: given = undefined } = {}) {
  const client = (auth, extraHeaders) => {
    // Like a browser, each keeps its own connections open between polls.
    const agent = given ?? new Agent({ keepAlive: true });
    const socket = Object.assign(connect(url, auth, { transports: [transport], extraHeaders, agent }), { heard: [] });
    socket.onAny((...message) => socket.heard.push(message));
    onTestFinished(() => void socket.disconnect());
    return socket;
  };
  const admitted = (socket, event) =>
    Promise.race([next(socket, event), next(socket, "connect_error").then((error) => Promise.reject(error))]);
  return {
    client,
    /** Why it was refused, or null if it was not. */
    refusal: (auth, headers) =>
      admitted(client(auth, headers), "connect").then(
        () => null,
        ({ message }) => message,
      ),
    async host(auth, headers) {
      const socket = client({ role: "host", code: null, ...auth }, headers);
      return Object.assign(socket, { room: await admitted(socket, "room") });
    },
    async phone(host, auth, headers) {
      const socket = client({ role: "phone", code: host.room.code, ...auth }, headers);
      await admitted(socket, "connect");
      return Object.assign(socket, { phoneId: idFor(socket.auth.secret, host.room.code) });
    },
  };
}

export const pollingUrl = (url) => `${url}/socket.io/?EIO=4&transport=polling`;

/** A phone that polls by hand, for what Socket.IO's client cannot be made to do. */
export async function phoneByHand(url, { room: { code } }) {
  const { sid } = JSON.parse((await (await fetch(pollingUrl(url))).text()).slice(1));
  const session = `${pollingUrl(url)}&sid=${sid}`;
  const secret = makeSecret(crypto);
  const phone = {
    session,
    phoneId: idFor(secret, code),
    handshake: `40${JSON.stringify({ version: PROTOCOL_VERSION, role: "phone", code, secret })}`,
    post: async (...packets) => (await fetch(session, { method: "POST", body: packets.join("\x1e") })).text(),
    poll: async () => (await fetch(session)).text(),
  };
  await phone.post(phone.handshake);
  await phone.poll();
  return phone;
}
