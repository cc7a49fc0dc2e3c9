/** The limits that no page needs to know. Those on a page's messages are in `shared/protocol/limits.ts`. */
export const RELAY_LIMITS = {
  rooms: 1000,
  roomsPerMinute: 30,
  /** More than a host will take, so that a phone which holds a seat can always get through to it. */
  socketsInRoom: 48,
  wrongCodesPerMinute: 30,
  /** How much may wait to be sent to one socket. */
  unreadBytes: 256 * 1024,
  /** A host answers requests, so a room full of phones at this rate must leave it within its own limit. */
  requestsPerSecond: 20,
  /** How long a dismissed client has to read why, and to hang up by itself. */
  dismissalGraceMs: 2000,
};

export type RelayLimits = Readonly<typeof RELAY_LIMITS>;
