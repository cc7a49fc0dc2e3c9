import type { Server as HttpServer, IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { Server, type Socket } from "socket.io";
import * as v from "valibot";
import { limits, PROTOCOL_VERSION } from "../shared/protocol/limits.ts";
import { type Dismissal, Handshake } from "../shared/protocol/messages.ts";
import type { Cluster } from "./cluster.ts";
import { directoryInMemory } from "./directory.ts";
import { Guard } from "./guard.ts";
import type { Listening } from "./invitations.ts";
import { entrancesTo, invitationsTo } from "./invitations.ts";
import type { Interfaces } from "./lan-address.ts";
import { rankLanAddresses } from "./lan-address.ts";
import type { Room } from "./rooms.ts";
import { dismiss, idFor, Rooms } from "./rooms.ts";
import { Switchboard } from "./switchboard.ts";
import { addressOf } from "./visitors.ts";

export interface RelayOptions {
  /** A function, because the port is known only once the server listens. */
  readonly listening: () => Listening;
  readonly trustProxy?: boolean;
  readonly cluster?: Cluster | undefined;
  /** How long a room waits for its host page to come back. */
  readonly hostGraceMs?: number;
  readonly readInterfaces?: () => Interfaces;
}

const SWEEPS_IN_GRACE = 20;

/** Lets host pages and phones into their rooms. Returns how to stop. */
export function attachRelay(server: HttpServer, options: RelayOptions): () => void {
  const { listening, cluster, trustProxy = false, hostGraceMs = 60_000, readInterfaces = networkInterfaces } = options;
  const io = new Server(server, {
    transports: ["websocket"],
    serveClient: false,
    // Above the limit, so that a message which is a little too large can be refused with a reason.
    maxHttpBufferSize: 2 * limits.host.messageBytes,
    connectTimeout: 5000,
    // Slow to give up, because Wi-Fi stalls. The host page stills a silent phone's spider long before.
    pingInterval: 3000,
    pingTimeout: 7000,
    allowRequest: (request, answer) => answer(null, isOwnOrigin(request, listening().publicUrl, trustProxy)),
    ...(cluster && { adapter: cluster.adapter }),
  });
  const rooms = new Rooms(cluster?.directory ?? directoryInMemory(), hostGraceMs);
  const switchboard = new Switchboard(io, rooms, cluster !== undefined);
  const guards = new WeakMap<Socket["conn"], Guard>();
  const welcomes = new WeakMap<Socket, () => void>();
  let interfaces = readInterfaces();

  io.engine.on("connection", (connection) => guards.set(connection, new Guard(connection)));
  io.use(async (socket, next) => {
    const refusal = await admit(socket);
    next(refusal ? new Error(refusal) : undefined);
  });
  io.on("connection", (socket) => welcomes.get(socket)?.());

  async function admit(socket: Socket): Promise<Dismissal | null> {
    const { auth } = socket.handshake;
    if (auth.version !== PROTOCOL_VERSION) return "outdated";
    if (!v.is(Handshake, auth)) return "malformed";
    const room = await rooms.admit(auth, addressOf(socket.request, trustProxy));
    if (typeof room === "string") return room;
    welcomes.set(socket, () => {
      guards.get(socket.conn)?.admit(auth.role, (reason) => dismiss(socket, reason));
      if (auth.role === "phone") switchboard.connectPhone(room, idFor(auth.secret, room.code), socket);
      else {
        switchboard.connectHost(room, socket);
        invite(room);
      }
    });
    return null;
  }

  function invite({ code, host }: Room): void {
    if (!host) return;
    const visit = { origin: host.handshake.headers.origin, remoteAddress: addressOf(host.request, trustProxy) };
    const entrances = entrancesTo(listening(), visit, interfaces);
    host.emit("room", { code, invitations: invitationsTo(code, entrances) });
  }

  function noticeNetworkChange(): void {
    const before = rankLanAddresses(interfaces);
    interfaces = readInterfaces();
    if (!isDeepStrictEqual(before, rankLanAddresses(interfaces))) rooms.byCode.forEach(invite);
  }

  const sweeps = setInterval(() => {
    noticeNetworkChange();
    rooms.sweep();
  }, hostGraceMs / SWEEPS_IN_GRACE).unref();

  return () => {
    clearInterval(sweeps);
    // The rooms are not ended: they carry on if this relay comes back, or another takes them in.
    for (const socket of io.sockets.sockets.values()) dismiss(socket, "stopped");
    io.engine.close();
  };
}

/** The longest that a host name and its port can be. Anything longer would not fit a QR code. */
const MAX_ORIGIN_LENGTH = 270;

/** Keeps other web sites out. A client that is not a browser sends no origin, and carries no one's trust. */
function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string | undefined, trustProxy: boolean): boolean {
  const { origin } = headers;
  if (origin === undefined) return true;
  const host = (trustProxy && headers["x-forwarded-host"]) || headers.host;
  return origin.length <= MAX_ORIGIN_LENGTH && [`http://${host}`, `https://${host}`, publicUrl].includes(origin);
}
