/** Raise this when a message changes. A page with another version reloads itself. */
export const PROTOCOL_VERSION = 4;

export const limits = {
  /** On the field at a time. */
  players: 16,
  /** Those who are not playing are the crowd. */
  guests: 64,
  /** That watch, besides the guests' own phones. */
  screens: 16,
  /** A web that the captain sends, once it is escaped. */
  sentWeb: { pieceLength: 800, pieces: 80 },
  screen: { messageBytes: 1024, messagesPerSecond: 10 },
  phone: { messageBytes: 1024, messagesPerSecond: 120 },
  host: { messageBytes: 32 * 1024, messagesPerSecond: 3000 },
} as const;

export const timing = {
  /** A phone repeats its command this often, so that silence means trouble. */
  heartbeatMs: 120,
  commandsPerSecond: 60,
  /** Thumbs that lift within this of each other have lifted together. */
  thumbsTogetherMs: 80,
  pingEveryMs: 1000,
  /** A phone or a host page that has been silent for this long is away, whatever its socket says. */
  awayMs: 2500,
  /** A longer gap between the host page's reviews is its own stall, and is not held against phones or screens. */
  longestReviewMs: 250,
  /** A page that is out of date waits this long, so that one which stays so does not hammer the relay. */
  reloadMs: 1500,
  /** A round trip is shown when it is slower than this. */
  badRoundTripMs: 200,
  /** A seated phone keeps trying for this long before it says that the party is over. */
  rejoinMs: 30_000,
  /** Result buttons wake this late, so that button-mashers do not skip the results. */
  resultsWakeMs: 1500,
} as const;

/** So much of a screen's id goes into its QR code. */
export const TAG_LENGTH = 4;

/** A stick travels as a whole number of these on each side. */
export const STICK_STEPS = 100;
