/** The limits that no page needs to know. Those on a page's messages are in `shared/protocol/limits.ts`. */
export const RELAY_LIMITS = {
  /** A process that may open few files allows fewer. */
  connections: 20_000,
  /** A browser opens up to six and a WebSocket, and 64 guests and their host may share an address. */
  connectionsPerAddress: 500,
  /** A session that polls needs no open connection, so sessions are counted as well. */
  sessions: 20_000,
  /** A guest who reconnects leaves a session or two behind, until they time out. */
  sessionsPerAddress: 256,
  /** How long a request may take to arrive, and a new connection to begin one. */
  requestMs: 10_000,
  /** How long a connection may carry nothing. It outlasts the 60 s for which proxies keep theirs. */
  silenceMs: 65_000,
  /** How long a session may take to say who it is. */
  handshakeMs: 5000,
  rooms: 1000,
  roomsPerAddress: 30,
  /** More than a host will take, so that whoever holds a place can always get through. Phones and screens count apart. */
  socketsInRoom: 96,
  wrongCodesPerMinute: 30,
  /** At most one guess in this many is a room's code. */
  guessesPerRoom: 10_000,
  /** How much may wait to be sent to one socket. */
  unreadBytes: 256 * 1024,
  /** A request may cost a host two messages, so a room full of phones at this rate must leave it within its own limit. */
  requestsPerSecond: 20,
  /** What a host may send to its screens. It is ten times what a full room needs, and is multiplied on the way out. */
  broadcastBytesPerSecond: 256 * 1024,
  /** How long a dismissed client has to read why, and to hang up by itself. */
  dismissalGraceMs: 2000,
};

export type RelayLimits = Readonly<typeof RELAY_LIMITS>;
