import type { Server } from "socket.io";
import * as v from "valibot";
import { limits } from "../shared/protocol/limits.ts";
import { type Dismissal, HostsRefusal, Notice, PhoneId, Request } from "../shared/protocol/messages.ts";
import { commandIn, packetForHost } from "./command-packet.ts";
import { allowanceOf } from "./guard.ts";
import type { HostSocket, PhoneSocket, Room } from "./rooms.ts";
import { dismiss, type Rooms } from "./rooms.ts";

/** Stands where a phone's id would, for the room's host. */
const HOST = "host";

const channelOf = ({ code }: Room, member: string): string => `${code} ${member}`;

/**
 * Passes on the messages that are well formed, between a room's host and its phones.
 * A socket on this relay is written to directly, because a broadcast always goes through Redis.
 */
export class Switchboard {
  constructor(
    private readonly io: Server,
    rooms: Rooms,
    private readonly isClustered: boolean,
  ) {
    io.on("evict", (code: string, member: string, reason: Dismissal) => {
      const room = rooms.byCode.get(code);
      if (room) evictHere(room, member, reason);
    });
  }

  connectHost(room: Room, host: HostSocket): void {
    const toPhone = (id: string): Pick<PhoneSocket, "emit"> => room.phones.get(id) ?? this.io.to(channelOf(room, id));
    this.evict(room, HOST, "replaced");
    room.host = host;
    host.join(channelOf(room, HOST));
    host.on("notice", (id, notice) => {
      if (v.is(PhoneId, id) && v.is(Notice, notice)) toPhone(id).emit("notice", notice);
    });
    host.on("turnAway", (id, reason) => {
      if (v.is(PhoneId, id) && v.is(HostsRefusal, reason)) this.evict(room, id, reason);
    });
    host.on("disconnect", () => {
      if (room.host === host) room.host = null;
    });
  }

  connectPhone(room: Room, id: string, phone: PhoneSocket): void {
    const hostChannel = channelOf(room, HOST);
    const toHost = (): Pick<HostSocket, "emit"> => room.host ?? this.io.to(hostChannel);
    const allows = allowanceOf(limits.phone.messagesPerSecond);
    this.evict(room, id, "replaced");
    room.phones.set(id, phone);
    phone.join(channelOf(room, id));
    phone.conn.prependListener("packet", ({ data }) => {
      const command = commandIn(data);
      if (!command || !allows() || room.phones.get(id) !== phone) return;
      if (room.host) room.host.conn.write(packetForHost(id, command));
      else toHost().emit("command", id, JSON.parse(command));
    });
    phone.on("request", (request) => {
      if (!allows() || !v.is(Request, request)) return;
      phone.data.hasPinged ||= request.type === "ping";
      toHost().emit("request", id, request);
    });
    phone.on("disconnect", () => {
      if (room.phones.get(id) !== phone) return;
      room.phones.delete(id);
      toHost().emit("dropped", id);
    });
  }

  private evict(room: Room, member: string, reason: Dismissal): void {
    evictHere(room, member, reason);
    if (this.isClustered) this.io.serverSideEmit("evict", room.code, member, reason);
  }
}

function evictHere(room: Room, member: string, reason: Dismissal): void {
  const socket = member === HOST ? room.host : room.phones.get(member);
  // First, so that the host is not told that the phone has dropped.
  room.phones.delete(member);
  dismiss(socket, reason);
}
