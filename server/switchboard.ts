import type { Server, Socket } from "socket.io";
import * as v from "valibot";
import { limits } from "../shared/protocol/limits.ts";
import { HostsRefusal, PackedCommand, Request, type Unchecked } from "../shared/protocol/messages.ts";
import type { Dismissal } from "../shared/protocol/notices.ts";
import { isPlainJson } from "../shared/protocol/plain-json.ts";
import {
  MemberId,
  Piece,
  type RelayToHost,
  type RelayToScreen,
  Report,
  ScreenId,
} from "../shared/protocol/watching.ts";
import { allowanceOf } from "./guard.ts";
import type { RelayLimits } from "./limits.ts";
import type { Listener, Member } from "./member.ts";
import type { Room, Rooms } from "./rooms.ts";

type Recipient<Events extends RelayToHost | Unchecked<RelayToScreen>> = Pick<Socket<object, Events>, "emit">;

/** Stands where a phone's id would, for the room's host. */
const HOST = "host";
/** Stands for the screens that the host has sent a keyframe to. No other gets its broadcast. */
const AUDIENCE = "audience";
/** The requests of a stall this long may arrive all at once. */
const REQUEST_BACKLOG_SECONDS = 5;
/** A keyframe comes all at once, and is worth this long of the allowance. */
const BROADCAST_BACKLOG_SECONDS = 10;

const Screens = v.pipe(v.array(ScreenId), v.maxLength(limits.screens + limits.guests));

const channelOf = ({ code }: Room, member: string): string => `${code} ${member}`;

/**
 * Passes messages between a room's host and its phones and screens.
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
    const allowsBytes = allowanceOf(this.relayLimits.broadcastBytesPerSecond, BROADCAST_BACKLOG_SECONDS);
    const audience = channelOf(room, AUDIENCE);
    const mayPass = (piece: unknown): piece is Piece => {
      const isPiece = v.is(Piece, piece);
      if (isPiece && allowsBytes(Buffer.byteLength(typeof piece === "string" ? piece : piece[2]))) return true;
      host.dismiss(isPiece ? "flooding" : "malformed");
      return false;
    };
    this.evict(room, HOST, "replaced");
    // A new page knows of no screen, and none may watch unknown.
    this.io.in(audience).socketsLeave(audience);
    room.host = host;
    host.socket.join(channelOf(room, HOST));
    host.listen({
      onMessage: (event, first, value) => {
        if (event === "notice") {
          // What a notice says is for the guest to check. One that cannot be passed on is never dropped unsaid.
          if (v.is(MemberId, first) && isPlainJson(value)) this.toGuest(room, first).emit("notice", value);
          else host.dismiss("malformed");
        } else if (event === "broadcast" && mayPass(first)) this.io.to(audience).emit("broadcast", first);
        else if (event === "keyframe" && v.is(Screens, first) && mayPass(value)) this.sendKeyframe(room, first, value);
        else if (event === "turnAway" && v.is(MemberId, first) && v.is(HostsRefusal, value))
          this.evict(room, first, value);
      },
      onGone: () => {
        room.host = null;
      },
    });
  }

  connectPhone(room: Room, id: string, phone: Member): void {
    // They are counted apart, so that a backlog of commands never costs a request.
    const allowsCommand = allowanceOf(limits.phone.messagesPerSecond);
    const allowsRequest = allowanceOf(this.relayLimits.requestsPerSecond, REQUEST_BACKLOG_SECONDS);
    this.connectGuest(room, id, phone, (event, value) => {
      if (event === "command" && v.is(PackedCommand, value) && allowsCommand())
        this.toHost(room).emit("command", id, value);
      else if (event === "request" && v.is(Request, value) && allowsRequest()) {
        phone.hasPinged ||= value.type === "ping";
        this.toHost(room).emit("request", id, value);
      }
    });
  }

  /** A screen can only say how it is getting on. */
  connectScreen(room: Room, id: string, screen: Member): void {
    this.connectGuest(room, id, screen, (event, value) => {
      if (event !== "report" || !v.is(Report, value)) return;
      screen.hasPinged = true;
      this.toHost(room).emit("report", id, value);
    });
  }

  private connectGuest(room: Room, id: string, guest: Member, onMessage: Listener["onMessage"]): void {
    this.evict(room, id, "replaced");
    room.guests.set(id, guest);
    guest.socket.join(channelOf(room, id));
    guest.listen({
      onMessage,
      onGone: () => {
        if (room.guests.delete(id)) this.toHost(room).emit("dropped", id);
      },
    });
  }

  private sendKeyframe(room: Room, screens: readonly string[], piece: Piece): void {
    const audience = channelOf(room, AUDIENCE);
    for (const id of new Set(screens)) {
      const here = room.guests.get(id);
      if (here) here.socket.join(audience);
      else this.io.in(channelOf(room, id)).socketsJoin(audience);
      this.toGuest(room, id).emit("keyframe", piece);
    }
  }

  private toHost(room: Room): Recipient<RelayToHost> {
    return room.host?.socket ?? this.io.to(channelOf(room, HOST));
  }

  private toGuest(room: Room, id: string): Recipient<Unchecked<RelayToScreen>> {
    return room.guests.get(id)?.socket ?? this.io.to(channelOf(room, id));
  }

  private evict(room: Room, member: string, reason: Dismissal): void {
    evictHere(room, member, reason);
    if (this.isClustered) this.io.serverSideEmit("evict", room.code, member, reason);
  }
}

function evictHere(room: Room, member: string, reason: Dismissal): void {
  const evicted = member === HOST ? room.host : room.guests.get(member);
  // It is taken out first, so that the host is not told that it has dropped.
  room.guests.delete(member);
  evicted?.dismiss(reason);
}
