import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";

/** Socket.IO's packets, by how they begin. */
const PACKET = { open: "0", ping: "2", pong: "3", connect: "40", event: "42", refusal: "44" };

/** Just enough of Socket.IO to load a relay. Hundreds of real clients in one process would give out before it does. */
export class LightClient {
  readonly events = new EventEmitter();
  private readonly socket: WebSocket;

  constructor(url: string, auth: object, address: string) {
    const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, {
      headers: { "x-forwarded-for": address },
    });
    const handshake = JSON.stringify({ version: PROTOCOL_VERSION, secret: makeSecret(crypto), ...auth });
    socket.on("message", (message) => {
      const text = String(message);
      if (text.startsWith(PACKET.event)) this.events.emit(...(JSON.parse(text.slice(PACKET.event.length)) as [string]));
      else if (text === PACKET.ping) socket.send(PACKET.pong);
      else if (text.startsWith(PACKET.open)) socket.send(PACKET.connect + handshake);
      else if (text.startsWith(PACKET.connect)) this.events.emit("connect");
      else if (text.startsWith(PACKET.refusal)) this.events.emit("error", new Error(`The relay refused: ${text}`));
    });
    this.socket = socket;
  }

  async next<Value>(event: string): Promise<Value> {
    const [value] = await once(this.events, event);
    return value;
  }

  emit(event: string, ...values: unknown[]): void {
    this.socket.send(PACKET.event + JSON.stringify([event, ...values]));
  }

  /** What is sent to it piles up from now on. */
  stopReading(): void {
    this.socket.pause();
  }

  close(): void {
    this.socket.terminate();
  }
}
