import type { MenuButton } from "../../shared/content/modes/lobby/lobby.ts";
import type { Vec } from "../../shared/math/vec.ts";
import type { Buzz, Choice, Request } from "../../shared/protocol/messages.ts";
import type { Shelf } from "../../shared/protocol/stored.ts";
import type { Game, Mode } from "../../shared/sim/game.ts";
import type { Outcome, Setup, Spider, World } from "../../shared/sim/world.ts";
import type { Seats } from "../party/seats.ts";
import type { Settings } from "../party/settings.ts";

/** How a party plays one mode: what it offers, teaches, tells phones and makes of the result. It touches no page. */
export interface Hosting<State = unknown> {
  readonly mode: Mode<State>;
  /** One line for the lobby. */
  readonly blurb: string;
  offers(context: Context): Offer[];
  /** What it needs beyond the seed, the level and casting. `isFirst` is for the party's first match of this mode. */
  setup?(settings: Settings, isFirst: boolean): Partial<Setup>;
  /** The level to offer when the mode is chosen. */
  openingLevel?(shelf: () => Shelf): number;
  readonly lessons: readonly Lesson<State>[];
  /** For the scoreboard, and over time for the results' chart. */
  gauges(world: World<State>): Gauge[];
  /** From 0 to 1. The music tightens with it. */
  urgency(world: World<State>): number;
  /** Under the name on a phone. */
  scoreLine(game: Game<State>, spider: Spider): string;
  /** What a living spider's player seems stuck on, if anything. */
  hint(game: Game<State>, spider: Spider): string;
  readonly happenings?: Readonly<Partial<Record<string, Reaction>>>;
  readonly awards: readonly Award[];
  /** Called once as a match ends. It may remember the result, and set the next match up. */
  conclude(world: World<State>, outcome: Outcome, context: Context): Conclusion;
  /** What `inspect()` shows besides the web and its creatures. */
  things?(world: World<State>): ({ readonly kind: string } & Vec)[];
}

export interface Context {
  readonly settings: Settings;
  readonly seats: Seats;
  shelf(): Shelf;
}

/** One setting. It is a group in the captain's menu, and may be a knot in the lobby too. */
export interface Offer {
  readonly title: string;
  readonly choices: Choice[];
  /** `shown` is the value on its sign, if that is not the chosen label. */
  readonly knot?: { readonly button: MenuButton; readonly title?: string; readonly shown?: string };
}

export const choice = (label: string, chosen: boolean | null, request: Request): Choice => ({ label, chosen, request });

export interface Lesson<State> {
  readonly id: string;
  /** Without this it takes its turn, one every half minute. */
  isDue?(game: Game<State>): boolean;
}

export interface Gauge {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  /** From 0 to 1. */
  readonly share: number;
  readonly colour: string;
}

/** What the party does about something that happened. */
export interface Reaction {
  /** For the player who did it, or for everyone if nobody did. */
  readonly buzz?: Buzz["kind"];
  /** Makes it a candidate for the replay. The deed follows the player's name. */
  readonly highlight?: { readonly deed: string; readonly drama: number };
}

/** `top` is for whoever did it most, and `keen` for anyone else, so that no award is a lie. */
export interface Award {
  readonly deed: string;
  readonly top: string;
  readonly keen: string;
}

export interface Conclusion {
  readonly headline: string;
  readonly reason: string;
  /** On the button that starts the next match. */
  readonly again: string;
}
