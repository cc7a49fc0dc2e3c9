import * as v from "valibot";
import { RelaySocket } from "../../shared/browser/relay-socket.ts";
import type { PartyRunner } from "../../shared/party/runner.ts";
import type { Recorder } from "../../shared/party/sideshows.ts";
import { PackedCommand, PhoneId, Request, RoomCode, RoomDetails, Secret } from "../../shared/protocol/messages.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import { type KeyValueStorage, type Stored, stored } from "../../shared/protocol/stored.ts";
import { type HostToRelay, type RelayToHost, Report, ScreenId } from "../../shared/protocol/watching.ts";
import { Audience } from "./audience.ts";
import { FINAL_OUTAGES } from "./final-outages.ts";
import { Phones } from "./phones.ts";
import { RoomStatus } from "./room-status.ts";

const RoomKey = v.object({ secret: Secret, code: v.nullable(RoomCode) });
type RoomKey = v.InferOutput<typeof RoomKey>;

export interface Hosted {
  readonly runner: PartyRunner;
  readonly recorder: Recorder;
  /** It names the code that is running. Only a screen with the same can follow the game. */
  readonly build: string;
}

/** The host's side of the relay: holds the room, and brings its phones and screens to the party. */
export class RelayLink {
  readonly status = new RoomStatus((seat) => this.phones.ticketFor(seat));
  readonly audience: Audience;
  private readonly socket: RelaySocket<RelayToHost, HostToRelay>;
  private readonly phones: Phones;
  private readonly keyStore: Stored<RoomKey>;
  private key: RoomKey;

  /** `storage` keeps the room's key, so that a reloaded page gets its phones back. */
  constructor(
    private readonly hosted: Hosted,
    origin: string,
    storage: () => KeyValueStorage,
  ) {
    this.keyStore = stored<RoomKey>(storage, { key: "room", version: 1, schema: RoomKey }, () => ({
      secret: makeSecret(crypto),
      code: null,
    }));
    this.key = this.keyStore.read();
    const relay: HostToRelay = {
      notice: (...message) => this.socket.send("notice", ...message),
      turnAway: (...message) => this.socket.send("turnAway", ...message),
      keyframe: (...message) => this.socket.send("keyframe", ...message),
      broadcast: (...message) => this.socket.send("broadcast", ...message),
    };
    const phones = new Phones(hosted.runner, relay);
    const audience = new Audience(hosted.runner, hosted.recorder, hosted.build, relay);
    this.phones = phones;
    this.audience = audience;
    this.socket = new RelaySocket(origin, {
      handshake: () => ({ role: "host", ...this.key }),
      listeners: {
        room: (room) => v.is(RoomDetails, room) && this.onRoom(room),
        dropped(member) {
          if (v.is(PhoneId, member)) phones.drop(member);
          else if (v.is(ScreenId, member)) audience.drop(member);
        },
        command(phone, command) {
          if (v.is(PhoneId, phone) && v.is(PackedCommand, command)) phones.obey(phone, command);
        },
        request(phone, request) {
          if (v.is(PhoneId, phone) && v.is(Request, request)) phones.answer(phone, request);
        },
        report(screen, report) {
          if (v.is(ScreenId, screen) && v.is(Report, report)) audience.hear(screen, report);
        },
      },
      onOutage: (outage) => {
        this.status.trouble = outage;
        phones.setOnline(false);
        audience.clear();
        if (FINAL_OUTAGES.includes(outage)) this.close();
      },
    });
  }

  /** Call many times a second. */
  review(): void {
    this.phones.review();
    this.audience.review();
  }

  close(): void {
    this.socket.close();
  }

  private onRoom(room: RoomDetails): void {
    this.status.setRoom(room, this.hosted.runner.now);
    this.phones.setOnline(true);
    this.key = { ...this.key, code: room.code };
    this.keyStore.write(this.key);
  }
}
