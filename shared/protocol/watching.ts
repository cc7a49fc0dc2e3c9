// What passes between a host and the screens that watch it. The relay reads none of the pieces.

import * as v from "valibot";
import { TAG_LENGTH } from "./limits.ts";
import { Count, type HostsRefusal, type PackedCommand, PhoneId, type Request, type RoomDetails } from "./messages.ts";
import type { Dismissal, Notice } from "./notices.ts";

const SCREEN = "screen:";

/** A phone that shows the game is a screen too. Its two sockets have the same secret, and so the same id after this. */
export const screenIdOf = (id: string): string => SCREEN + id;
export const isScreenId = (id: string): boolean => id.startsWith(SCREEN);
export const phoneBehind = (screen: string): string => screen.slice(SCREEN.length);
export const tagOf = (screen: string): string => screen.slice(-TAG_LENGTH);

export const ScreenId = v.pipe(
  v.string(),
  v.check((id) => isScreenId(id) && v.is(PhoneId, phoneBehind(id))),
);
export const MemberId = v.union([PhoneId, ScreenId]);

/** Short JSON goes as it is. Longer JSON is cut up and compressed, as `[index, count, bytes]`. */
export const Piece = v.union([
  v.string(),
  v.strictTuple([Count, Count, v.union([v.instance(ArrayBuffer), v.instance(Uint8Array)])]),
]);
export type Piece = v.InferOutput<typeof Piece>;

/** A screen sends one every second. The first asks to be let in. */
export const Report = v.strictObject({
  /** The serial of the tick that it shows, from which the host knows how late that is. */
  shown: v.nullable(Count),
  wantsKeyframe: v.boolean(),
});
export type Report = v.InferOutput<typeof Report>;

/** The host's answer to a report. A guest's own phone has no name as a screen. */
export const ScreenNotice = v.object({
  type: v.picklist(["watching", "knocking"]),
  name: v.nullable(v.pipe(v.string(), v.maxLength(200))),
});
export type ScreenNotice = v.InferOutput<typeof ScreenNotice>;

export interface ScreenToRelay {
  report(report: Report): void;
}

export interface RelayToScreen {
  room(details: RoomDetails): void;
  notice(notice: ScreenNotice): void;
  keyframe(piece: Piece): void;
  broadcast(piece: Piece): void;
  dismissed(reason: Dismissal): void;
}

export interface HostToRelay {
  notice(member: string, notice: Notice | ScreenNotice): void;
  turnAway(member: string, reason: HostsRefusal): void;
  /** From its first piece on, these screens get the broadcast too. */
  keyframe(screens: readonly string[], piece: Piece): void;
  broadcast(piece: Piece): void;
}

export interface RelayToHost {
  room(details: RoomDetails): void;
  dropped(member: string): void;
  command(phone: string, command: PackedCommand): void;
  request(phone: string, request: Request): void;
  report(screen: string, report: Report): void;
  dismissed(reason: Dismissal): void;
}
