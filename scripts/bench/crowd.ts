import { noticeFor } from "../../shared/party/status.ts";
import { timing } from "../../shared/protocol/limits.ts";
import type { Request, RoomDetails } from "../../shared/protocol/messages.ts";
import type { Notice } from "../../shared/protocol/notices.ts";
import { ScriptedParty } from "../support/party.ts";
import { LightClient } from "./light-client.ts";
import { Traffic } from "./traffic.ts";

const PHONES_IN_ROOM = 8;

/** Rooms of eight phones on one relay. Phones ping, and hosts answer with a pong and a status, as the pages do. */
export class Crowd {
  readonly traffic = new Traffic("due");
  private readonly rooms: LightClient[][] = [];
  private readonly pings = new Map<LightClient, NodeJS.Timeout>();
  private readonly status = statusInMatch();
  private roomsOpened = 0;

  constructor(private readonly url: string) {}

  async resize(rooms: number): Promise<void> {
    while (this.rooms.length < rooms) await this.openRoom();
    this.closeRoomsFrom(rooms);
  }

  close(): void {
    this.closeRoomsFrom(0);
  }

  private async openRoom(): Promise<void> {
    // Each room is a household, with its own share of the limits. The address is only ever a header.
    const address = `2001:db8:${(++this.roomsOpened).toString(16)}::1`;
    const host = new LightClient(this.url, { role: "host", code: null }, address);
    host.events.on("command", (_phone, command) => this.traffic.arrive(command));
    host.events.on("request", (phone: string, { sentAt }: Extract<Request, { type: "ping" }>) => {
      host.emit("notice", phone, { type: "pong", sentAt });
      host.emit("notice", phone, this.status);
    });
    const { code } = await host.next<RoomDetails>("room");
    const phones = Array.from(
      { length: PHONES_IN_ROOM },
      () => new LightClient(this.url, { role: "phone", code }, address),
    );
    await Promise.all(phones.map((phone) => this.join(phone)));
    this.rooms.push([host, ...phones]);
  }

  private async join(phone: LightClient): Promise<void> {
    const ping = (afterMs: number = timing.pingEveryMs): void => {
      phone.emit("request", { type: "ping", sentAt: Math.round(performance.now()), roundTripMs: 0 } satisfies Request);
      this.pings.set(phone, setTimeout(ping, afterMs));
    };
    await phone.next("connect");
    // Guests do not all join in the same instant.
    ping(Math.random() * timing.pingEveryMs);
    await phone.next("notice");
    this.traffic.phones.push((command) => phone.emit("command", command));
  }

  private closeRoomsFrom(first: number): void {
    this.traffic.phones.splice(first * PHONES_IN_ROOM);
    for (const client of this.rooms.splice(first).flat()) {
      clearTimeout(this.pings.get(client));
      this.pings.delete(client);
      client.close();
    }
  }
}

function statusInMatch(): Notice | null {
  const scripted = new ScriptedParty("mode=feast&seed=1", null);
  scripted.seat("captain", "guest");
  scripted.runner.ask({ type: "start" });
  return noticeFor(scripted.runner.party, "guest");
}
