import type { Grid } from "../math/grid.ts";
import type { Range } from "../math/random.ts";
import type { Rect } from "../math/rect.ts";
import type { Vec } from "../math/vec.ts";
import type { Message } from "../words/message.ts";
import type { Traits } from "./effects/traits.ts";
import type { GameEvent, Happening } from "./events.ts";
import type { KnotId, TeamId } from "./ids.ts";
import type { Bug, Creature, Knot, Outcome, Place, Player, Spider, Strand, World } from "./world.ts";

/** A world, and the content that it is played with. */
export interface Game<State = unknown, Happened extends Happening = Happening> {
  readonly world: World<State>;
  readonly content: Content<State, Happened>;
  /** What has happened since the last step returned. */
  readonly events: GameEvent<Happened>[];
}

/** All that the engine is handed. It names none of it. */
export interface Content<State = unknown, Happened extends Happening = Happening, Options = unknown> {
  readonly rules: Rules<State, Happened, Options>;
  /** Null where the rules weave the web themselves. */
  readonly arena: Arena | null;
  readonly species: ReadonlyMap<string, Species>;
  readonly silks: ReadonlyMap<string, Silk>;
}

/** A mode's part in the simulation: its goals, what arrives, and what the button does. */
export interface Rules<State = unknown, Happened extends Happening = Happening, Options = unknown>
  extends Privileges<Game<State, Happened>> {
  /** Acts on every spider. */
  readonly effect?: Effect<Game<State, Happened>>;
  /** Acts on one spider, for the part that it plays now. Return constants, because traits are folded once for each. */
  effectOn?(game: Game<State, Happened>, spider: Spider): Effect | undefined;
  /** The field, and the frame inside it that holds the web. */
  layOut(players: number): { readonly field: Rect; readonly frame: Rect };
  initialState(options: Options): State;
  setUp(game: Game<State, Happened>, players: readonly Player[], options: Options): void;
  join(game: Game<State, Happened>, player: Player): void;
  /** Undoes what joining did to the others. The spider is removed afterwards. */
  leave?(game: Game<State, Happened>, spider: Spider): void;
  /** What takes the jump's place on a spider's button now, if anything does. Changes nothing. */
  action?(game: Game<State, Happened>, spider: Spider): ModeAction<Game<State, Happened>> | undefined;
  /** What an assisted jump snaps to, besides prey. */
  jumpTargets?(game: Game<State, Happened>, spider: Spider): readonly Vec[];
  /** The number on a spider's back and on its phone, where that is not its points. */
  badge?(game: Game<State, Happened>, spider: Spider): number;
  /** Where a dead spider comes back, if not where it died. */
  returnPlace?(game: Game<State, Happened>, spider: Spider): Place;
  /** Runs after the engine's phases, and may read this tick's events. */
  tick?(game: Game<State, Happened>): void;
  judge?(game: Game<State, Happened>): Outcome | null;
}

/** What the engine, bugs and silks ask of a mode that favours some players or places. Most modes have none. */
interface Privileges<Played> {
  /** Whether nothing can eat this spider where it is. */
  shelters?(game: Played, spider: Spider): boolean;
  /** Whether a spider may land on another that it cannot eat. */
  pounces?(game: Played, spider: Spider, other: Spider): boolean;
  /** Whether a strand is closed to this team's claims or, with no team, to a bug's silk. */
  reserves?(game: Played, strand: Strand, team: TeamId | null): boolean;
  /** Whether a jump from here is free. */
  waivesFare?(game: Played, spider: Spider, footing: Place): boolean;
  /** The knots that the web grows back to when they are cut off. A web with none never mends itself. */
  lifelines?(game: Played): readonly KnotId[];
  /** The circles that dangerous bugs keep out of. */
  wards?(game: Played): readonly { readonly centre: Vec; readonly radius: number }[];
  /** Takes points that a team's claim has earned, with no spider there to carry them. */
  reward?(game: Played, team: TeamId, points: number): void;
  /** Takes a spider's load from afar, if it is wanted at a knot that the spider is linked to. */
  collect?(game: Played, spider: Spider, isLinkedTo: (knot: KnotId) => boolean): void;
}

export interface ModeAction<Played = Game> {
  /** These three are for the phone's button. It is dimmed while it is idle. */
  readonly label: Message;
  readonly how: Message;
  readonly isIdle?: boolean;
  /** Holding the button stops the spider, as it does for a jump. */
  readonly isAimed?: boolean;
  onPress?(game: Played, spider: Spider, stick: Vec | null): void;
}

/** Decides the web and its weather. */
export interface Arena {
  readonly id: string;
  readonly name: Message;
  /** What is different about it, in a few words. */
  readonly twist: Message;
  /** Acts on every creature. */
  readonly effect?: Effect;
  /** What it brings besides the match's species. */
  readonly species?: readonly Species[];
  weave(game: Game): void;
  /** Puts its props on whatever web there is. */
  furnish?(game: Game): void;
  tick?(game: Game): void;
}

/** Silk, powers, arenas, modes and a species' nature all act through this one shape. */
export interface Effect<Played = Game> {
  readonly traits?: Partial<Traits>;
  onTick?(game: Game, bearer: Creature): void;
  /** Only spiders set this off, so bugs never destroy or move strands. */
  onLeaveStrand?(game: Game, bearer: Spider, strand: Strand): void;
  onLand?(game: Played, bearer: Spider): void;
  /** It has claimed a strand, and arrived at that strand's `knot`. */
  onClaim?(game: Game, bearer: Spider, knot: Knot): void;
  /** It has eaten its attacker. */
  onReversal?(game: Game, bearer: Creature): void;
  /** Whether the bearer may not step onto `strand` going in `direction`. Nobody is ever walled in by this. */
  bars?(game: Game, bearer: Creature, strand: Strand, direction: Vec): boolean;
  readonly aimed?: AimedAction;
  readonly tap?: TapAction<Played>;
}

/** A cut, which takes the jump's place on the button. */
export interface AimedAction {
  /** The strand that it would act on. Changes nothing. */
  target(game: Game, spider: Spider, direction: Vec): Strand | null;
  perform(game: Game, spider: Spider, target: Strand): void;
}

/** What the button does with a neutral stick. */
export interface TapAction<Played = Game> {
  readonly kind: "push" | "pull" | "use";
  perform(game: Played, spider: Spider): void;
}

/** What silk does to its strand, as against those who stand on it. */
export interface StrandEffect {
  readonly is?: "indestructible" | "unclaimable" | "snaring" | "luring";
  /** Only for painted silk. */
  onTick?(game: Game, strand: Strand): void;
  /** A creature has walked it from end to end, or a bug has flown across it and not stuck. */
  onCrossed?(game: Game, strand: Strand, crosser: Creature): void;
  bars?(game: Game, walker: Creature, strand: Strand, direction: Vec): boolean;
}

/** An effect that a bug paints on strands, and gives as a power when eaten. */
export interface Silk extends Effect {
  readonly id: string;
  readonly name: Message;
  /** For cards and the field guide: a few words that suit both the silk and the power. */
  readonly does: Message;
  readonly family: "movement" | "jumping" | "web" | "points" | "combat" | "claims";
  readonly harms?: boolean;
  /** How long it clings to a creature that has left its strand. */
  readonly lingerSeconds?: number;
  readonly strand?: StrandEffect;
  /** As a power, which strands get its `strand` effect. */
  readonly lentTo?: "underfoot" | "claims";
  /** As a power it is this, where that differs from the silk. */
  readonly asPower?: Effect;
}

export interface Species {
  readonly id: string;
  readonly name: Message;
  readonly points: number;
  /** At 0 points. */
  readonly radius: number;
  readonly speed: number;
  readonly gait: Gait;
  readonly temper: "calm" | "flees" | "chases";
  readonly silk?: Silk;
  readonly innate?: Effect;
  readonly trick?: Trick;
  /** For the field guide: whatever its other fields do not say. */
  readonly note?: Message;
  /** How many arrive together, one behind another. */
  readonly groupSize?: number;
  onArrive?(game: Game, bug: Bug): void;
}

/** Something that a bug does now and then, after standing still to warn of it. */
export interface Trick {
  /** For the field guide. */
  readonly does: Message;
  readonly everySeconds: Range;
  readonly warningSeconds: number;
  readonly radius: number;
  perform(game: Game, bug: Bug): void;
}

/** A way of moving: to a bug what a phone is to a spider. */
export interface Gait {
  /** A hanging bug arrives on the web or beside it. */
  readonly arrives: "walking" | "flying" | "hanging";
  /** For cards and the field guide. */
  readonly does: Message;
  steer(game: Game, bug: Bug, crowd: Crowd): Intent;
}

export interface Intent {
  readonly direction: Vec;
  /** A multiple of the species' speed; 0 stands still. */
  readonly pace: number;
  /** True takes off. False lands on the next strand that it crosses. */
  readonly airborne: boolean;
  /** Hops to the next strand in `direction`, if it can. */
  readonly hops?: boolean;
}

/** The living creatures, by where they were when the tick began. */
export type Crowd = Grid<Creature>;
