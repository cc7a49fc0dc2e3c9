import type { Server as HttpServer, IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Server, type Socket } from "socket.io";
import * as v from "valibot";
import { limits, PROTOCOL_VERSION } from "../shared/protocol/limits.ts";
import { Handshake, type RoomDetails } from "../shared/protocol/messages.ts";
import type { Dismissal } from "../shared/protocol/notices.ts";
import { isScreenId, tagOf } from "../shared/protocol/watching.ts";
import type { Cluster } from "./cluster.ts";
import { directoryInMemory } from "./directory.ts";
import { Guard, type Session } from "./guard.ts";
import { entrancesTo, invitationsTo, type Listening, publicOriginOf } from "./invitations.ts";
import { type Interfaces, rankLanAddresses, readInterfaces as readSystemInterfaces } from "./lan-address.ts";
import { RELAY_LIMITS, type RelayLimits } from "./limits.ts";
import { Member } from "./member.ts";
import { isFromOwnSite, pageOriginOf } from "./origins.ts";
import { guestIdFor, type Room, Rooms } from "./rooms.ts";
import { Switchboard } from "./switchboard.ts";
import { addressOf, Holdings } from "./visitors.ts";

export interface RelayOptions {
  /** A function, because the port is known only once the server listens. */
  readonly listening: () => Listening;
  readonly trustProxy?: boolean;
  readonly cluster?: Cluster | undefined;
  /** How long a room waits for its host page to come back. */
  readonly hostGraceMs?: number;
  readonly relayLimits?: RelayLimits;
  readonly readInterfaces?: () => Interfaces | null;
}

const SWEEPS_IN_GRACE = 20;
const STOP_CHECK_MS = 20;

/** Lets host pages, phones and screens into their rooms. Returns how to stop. */
export function attachRelay(server: HttpServer, options: RelayOptions): () => Promise<void> {
  const { listening, cluster, trustProxy = false, hostGraceMs = 60_000 } = options;
  const { relayLimits = RELAY_LIMITS, readInterfaces = readSystemInterfaces } = options;
  const io = new Server(server, {
    transports: ["websocket", "polling"],
    // A page polls only after WebSocket has failed it.
    allowUpgrades: false,
    httpCompression: false,
    serveClient: false,
    // Above the limit, so that a message which is a little too large can be refused with a reason.
    maxHttpBufferSize: 2 * limits.host.messageBytes,
    connectTimeout: relayLimits.handshakeMs,
    // Slow to give up, because Wi-Fi stalls. The host page stills a silent phone's spider long before.
    pingInterval: 3000,
    pingTimeout: 7000,
    allowRequest: (request, answer) => answer(null, mayOpenSession(request)),
    ...(cluster && { adapter: cluster.adapter }),
  });
  const rooms = new Rooms(cluster?.directory ?? directoryInMemory(relayLimits.rooms), relayLimits, hostGraceMs);
  const switchboard = new Switchboard(io, rooms, relayLimits, cluster !== undefined);
  /** The guards of the sessions that have not yet said who they are. */
  const strangers = new WeakMap<Session, Guard>();
  const welcomes = new WeakMap<Socket, () => void>();
  const sessions = new Holdings();
  let interfaces = readInterfaces() ?? {};
  let isStopping = false;

  io.engine.use(refuseUnusedTransports);
  io.engine.on("connection", (session: Session) => {
    strangers.set(session, new Guard(session, relayLimits));
    session.once("close", sessions.take(addressOf(session.request, trustProxy)));
  });
  io.use(async (socket, next) => {
    const refusal = await admit(socket);
    next(refusal ? new Error(refusal) : undefined);
  });
  io.on("connection", (socket) => welcomes.get(socket)?.());

  function mayOpenSession(request: IncomingMessage): boolean {
    return (
      !request.socket.destroyed &&
      io.engine.clientsCount < relayLimits.sessions &&
      sessions.of(addressOf(request, trustProxy)) < relayLimits.sessionsPerAddress &&
      isFromOwnSite(request.headers, publicOriginOf(listening()), trustProxy)
    );
  }

  async function admit(socket: Socket): Promise<Dismissal | null> {
    const { auth } = socket.handshake;
    const guard = strangers.get(socket.conn);
    // A session gets one handshake, or it could start its allowances afresh.
    strangers.delete(socket.conn);
    if (auth.version !== PROTOCOL_VERSION) return "outdated";
    if (!guard || !v.is(Handshake, auth)) return "malformed";
    const room = await rooms.admit(auth, addressOf(socket.request, trustProxy));
    if (isStopping) return "stopped";
    if (typeof room === "string") return room;
    welcomes.set(socket, () => {
      const member = new Member(socket, auth.role, guard);
      if (auth.role === "host") switchboard.connectHost(room, member);
      else if (auth.role === "phone") switchboard.connectPhone(room, guestIdFor(auth), member);
      else switchboard.connectScreen(room, guestIdFor(auth), member);
      if (auth.role !== "phone") invite(room.code, member, auth.role === "screen" ? guestIdFor(auth) : null);
    });
    return null;
  }

  /** A screen's invitations carry its tag, so that the host knows which picture a phone's player sees. */
  function invite(code: string, { socket }: Member, screen: string | null): void {
    const { request } = socket;
    const visit = { origin: pageOriginOf(request.headers), remoteAddress: addressOf(request, trustProxy) };
    const path = screen === null ? code : `${code}?tv=${tagOf(screen)}`;
    const invitations = invitationsTo(path, entrancesTo(listening(), visit, interfaces));
    socket.emit("room", { code, invitations } satisfies RoomDetails);
  }

  function inviteAgain({ code, host, guests }: Room): void {
    if (host) invite(code, host, null);
    for (const [id, guest] of guests) if (isScreenId(id)) invite(code, guest, id);
  }

  function noticeNetworkChange(): void {
    const before = rankLanAddresses(interfaces);
    interfaces = readInterfaces() ?? interfaces;
    if (!isDeepStrictEqual(before, rankLanAddresses(interfaces))) rooms.byCode.forEach(inviteAgain);
  }

  const sweeps = setInterval(() => {
    noticeNetworkChange();
    rooms.sweep();
  }, hostGraceMs / SWEEPS_IN_GRACE).unref();

  return async () => {
    isStopping = true;
    clearInterval(sweeps);
    // Their codes are not given up: the rooms carry on if this relay comes back, or another takes them in.
    rooms.closeAll("stopped");
    // Each client hangs up when it has read why, and its guard hangs up on one that does not.
    while (io.of("/").sockets.size > 0) await sleep(STOP_CHECK_MS);
    io.engine.close();
  };
}

/** Socket.IO has no option that refuses these. Any site can read JSONP, and an upgrade would slip from its guard. */
function refuseUnusedTransports(
  { url = "" }: IncomingMessage,
  _response: unknown,
  next: (error?: Error) => void,
): void {
  const query = new URL(url, "http://relay").searchParams;
  const isJsonp = query.has("j");
  const isUpgrade = query.has("sid") && query.getAll("transport").includes("websocket");
  next(isJsonp || isUpgrade ? new Error("This transport is not used") : undefined);
}
