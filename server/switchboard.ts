import type { Server, Socket } from "socket.io";
import * as v from "valibot";
import { limits } from "../shared/protocol/limits.ts";
import {
  type Dismissal,
  HostsRefusal,
  PackedCommand,
  PhoneId,
  type RelayToHost,
  type RelayToPhone,
  Request,
  type Unchecked,
} from "../shared/protocol/messages.ts";
import { allowanceOf } from "./guard.ts";
import type { RelayLimits } from "./limits.ts";
import type { Member } from "./member.ts";
import type { Room, Rooms } from "./rooms.ts";

type Recipient<Events extends RelayToHost | Unchecked<RelayToPhone>> = Pick<Socket<object, Events>, "emit">;

/** Stands where a phone's id would, for the room's host. */
const HOST = "host";
/** The requests of a stall this long may arrive all at once. */
const REQUEST_BACKLOG_SECONDS = 5;
const MAX_NOTICE_DEPTH = 32;

const channelOf = ({ code }: Room, member: string): string => `${code} ${member}`;

/**
 * Passes messages between a room's host and its phones.
 * A socket on this relay is written to directly, because a broadcast always goes through Redis.
 */
export class Switchboard {
  constructor(
    private readonly io: Server,
    rooms: Rooms,
    private readonly relayLimits: RelayLimits,
    private readonly isClustered: boolean,
  ) {
    io.on("evict", (code: string, member: string, reason: Dismissal) => {
      const room = rooms.byCode.get(code);
      if (room) evictHere(room, member, reason);
    });
  }

  connectHost(room: Room, host: Member): void {
    const toPhone = (id: string): Recipient<Unchecked<RelayToPhone>> =>
      room.phones.get(id)?.socket ?? this.io.to(channelOf(room, id));
    this.evict(room, HOST, "replaced");
    room.host = host;
    host.socket.join(channelOf(room, HOST));
    host.listen({
      onMessage: (event, id, value) => {
        if (event === "notice") {
          // What a notice says is for the phone to check. One that cannot be passed on is never dropped unsaid.
          if (v.is(PhoneId, id) && isPlainJson(value, MAX_NOTICE_DEPTH)) toPhone(id).emit("notice", value);
          else host.dismiss("malformed");
        } else if (event === "turnAway" && v.is(PhoneId, id) && v.is(HostsRefusal, value)) this.evict(room, id, value);
      },
      onGone: () => {
        room.host = null;
      },
    });
  }

  connectPhone(room: Room, id: string, phone: Member): void {
    const toHost = (): Recipient<RelayToHost> => room.host?.socket ?? this.io.to(channelOf(room, HOST));
    // They are counted apart, so that a backlog of commands never costs a request.
    const allowsCommand = allowanceOf(limits.phone.messagesPerSecond);
    const allowsRequest = allowanceOf(this.relayLimits.requestsPerSecond, REQUEST_BACKLOG_SECONDS);
    this.evict(room, id, "replaced");
    room.phones.set(id, phone);
    phone.socket.join(channelOf(room, id));
    phone.listen({
      onMessage: (event, value) => {
        if (event === "command" && v.is(PackedCommand, value) && allowsCommand()) toHost().emit("command", id, value);
        else if (event === "request" && v.is(Request, value) && allowsRequest()) {
          phone.hasPinged ||= value.type === "ping";
          toHost().emit("request", id, value);
        }
      },
      onGone: () => {
        if (room.phones.delete(id)) toHost().emit("dropped", id);
      },
    });
  }

  private evict(room: Room, member: string, reason: Dismissal): void {
    evictHere(room, member, reason);
    if (this.isClustered) this.io.serverSideEmit("evict", room.code, member, reason);
  }
}

function evictHere(room: Room, member: string, reason: Dismissal): void {
  const evicted = member === HOST ? room.host : room.phones.get(member);
  // It is taken out first, so that the host is not told that the phone has dropped.
  room.phones.delete(member);
  evicted?.dismiss(reason);
}

/** Socket.IO also delivers callbacks and binary data, and its encoder overflows the stack on deep nesting. */
function isPlainJson(value: unknown, depthLeft: number): boolean {
  if (typeof value === "function" || Buffer.isBuffer(value)) return false;
  if (typeof value !== "object" || value === null) return true;
  return depthLeft > 0 && Object.values(value).every((part) => isPlainJson(part, depthLeft - 1));
}
