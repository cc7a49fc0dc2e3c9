import type { Server as HttpServer, IncomingMessage } from "node:http";
import { TokenBucket } from "limiter";
import { Server, type Socket } from "socket.io";
import * as v from "valibot";
import { limits, PROTOCOL_VERSION } from "../shared/protocol/limits.ts";
import { type Dismissal, Handshake, Notice, PackedCommand, PhoneId, Request } from "../shared/protocol/messages.ts";
import { entrancesTo, invitationsTo, type Listening } from "./invitations.ts";
import { type HostSocket, idFor, type PhoneSocket, type Room, Rooms } from "./rooms.ts";

export interface RelayOptions {
  /** A function, because the port is known only once the server listens. */
  readonly listening: () => Listening;
  /** How long a room waits for its host page to come back. */
  readonly hostGraceMs?: number;
}

/** Pairs host pages with phones, and passes on the messages that are well formed. Returns how to stop. */
export function attachRelay(server: HttpServer, { listening, hostGraceMs = 60_000 }: RelayOptions): () => void {
  const rooms = new Rooms(hostGraceMs);
  const io = new Server(server, {
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: limits.hostMessageBytes,
    // Slow to give up, because Wi-Fi stalls. The host page stills a silent phone's spider long before.
    pingInterval: 3000,
    pingTimeout: 7000,
    allowRequest: (request, answer) => answer(null, isOwnOrigin(request, listening().publicUrl)),
  });

  const welcomes = new WeakMap<Socket, () => void>();
  io.use((socket, next) => {
    const welcome = admit(socket);
    if (typeof welcome === "string") return next(new Error(welcome));
    welcomes.set(socket, welcome);
    next();
  });
  io.on("connection", (socket) => welcomes.get(socket)?.());

  function admit(socket: Socket): (() => void) | Dismissal {
    const { auth } = socket.handshake;
    if (auth.version !== PROTOCOL_VERSION) return "outdated";
    if (!v.is(Handshake, auth)) return "malformed";
    const room = rooms.admit(auth);
    if (typeof room === "string") return room;
    return auth.role === "host"
      ? () => void welcomeHost(room, socket)
      : () => welcomePhone(room, idFor(auth.secret, room.code), socket);
  }

  async function welcomeHost(room: Room, host: HostSocket): Promise<void> {
    rooms.seatHost(room, host);
    host.on("notice", (phone, notice) => {
      if (v.is(PhoneId, phone) && v.is(Notice, notice)) room.phones.get(phone)?.emit("notice", notice);
    });
    const visit = { origin: host.handshake.headers.origin, remoteAddress: host.handshake.address };
    const invitations = await invitationsTo(room.code, entrancesTo(listening(), visit));
    host.emit("room", { code: room.code, invitations, phones: [...room.phones.keys()] });
  }

  function welcomePhone(room: Room, id: string, phone: PhoneSocket): void {
    const rate = limits.phoneMessagesPerSecond;
    const allowance = new TokenBucket({ bucketSize: rate, tokensPerInterval: rate, interval: "second" });
    allowance.content = rate;
    phone.on("command", (command) => {
      if (allowance.tryRemoveTokens(1) && v.is(PackedCommand, command)) room.host?.emit("command", id, command);
    });
    phone.on("request", (request) => {
      if (allowance.tryRemoveTokens(1) && v.is(Request, request)) room.host?.emit("request", id, request);
    });
    rooms.seatPhone(room, id, phone);
  }

  return () => void io.engine.close();
}

/** The longest that a host name and its port can be. Anything longer would not fit a QR code. */
const MAX_ORIGIN_LENGTH = 270;

/** Keeps other web sites out. A client that is not a browser sends no origin, and carries no one's trust. */
function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, publicUrl: string | undefined): boolean {
  if (origin === undefined) return true;
  return origin.length <= MAX_ORIGIN_LENGTH && [`http://${host}`, `https://${host}`, publicUrl].includes(origin);
}
