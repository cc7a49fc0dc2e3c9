import type { Grid } from "../math/grid.ts";
import type { Range } from "../math/random.ts";
import type { Rect } from "../math/rect.ts";
import type { Vec } from "../math/vec.ts";
import type { Traits } from "./effects/traits.ts";
import type { GameEvent } from "./events.ts";
import type { Bug, Creature, Knot, Outcome, Place, Player, Setup, Spider, Strand, World } from "./world.ts";

/** A world, and the content that it is played with. */
export interface Game<ModeState = unknown> {
  readonly world: World<ModeState>;
  readonly content: Content<ModeState>;
  /** What has happened since the last step returned. */
  readonly events: GameEvent[];
}

/** All that the engine is handed. It names none of it. */
export interface Content<ModeState = unknown> {
  readonly mode: Mode<ModeState>;
  readonly arena: Arena;
  readonly species: ReadonlyMap<string, Species>;
  readonly silks: ReadonlyMap<string, Silk>;
}

/** Decides goals, spawning and what the button does. */
export interface Mode<State = unknown> {
  readonly id: string;
  readonly name: string;
  /** Everyone wins or loses together. */
  readonly isCooperative?: boolean;
  /** How many there are to choose from, if there is a choice. */
  readonly levels?: number;
  /** Where it is always played, if it has a place of its own. */
  readonly arena?: Arena;
  /** Acts on every spider. */
  readonly effect?: Effect;
  /** The field, and the frame inside it that holds the web. */
  layOut(players: number): { readonly field: Rect; readonly frame: Rect };
  initialState(setup: Setup): State;
  setUp(game: Game<State>, players: readonly Player[]): void;
  join(game: Game<State>, player: Player): void;
  /** Undoes what joining did to the others. The spider is removed afterwards. */
  leave?(game: Game<State>, spider: Spider): void;
  /** What takes the jump's place on a spider's button now, if anything does. Changes nothing. */
  action?(game: Game<State>, spider: Spider): ModeAction<State> | undefined;
  /** Where a dead spider with no home comes back. */
  returnPlace?(game: Game<State>): Place;
  /** Runs after the engine's phases, and may read this tick's events. */
  tick?(game: Game<State>): void;
  judge?(game: Game<State>): Outcome | null;
}

export interface ModeAction<State = unknown> {
  /** These two are for the phone's button. */
  readonly verb: string;
  readonly how: string;
  /** Holding the button stops the spider, as it does for a jump. */
  readonly isAimed?: boolean;
  onPress?(game: Game<State>, spider: Spider, stick: Vec | null): void;
  onRelease?(game: Game<State>, spider: Spider): void;
}

/** Decides the place and its weather. */
export interface Arena {
  readonly id: string;
  readonly name: string;
  /** In a few words, for the menu. */
  readonly twist: string;
  /** Acts on every creature. */
  readonly effect?: Effect;
  /** What it brings besides the match's cast. */
  readonly species?: readonly Species[];
  weave(game: Game): void;
  tick?(game: Game): void;
}

/** Silk, powers, arenas, modes and a species' nature all act through this one shape. */
export interface Effect {
  readonly traits?: Partial<Traits>;
  onTick?(game: Game, bearer: Creature): void;
  /** Only spiders set this off, so bugs never destroy or move strands. */
  onLeaveStrand?(game: Game, bearer: Spider, strand: Strand): void;
  onLand?(game: Game, bearer: Spider): void;
  /** It has claimed a strand, and arrived at that strand's `knot`. */
  onClaim?(game: Game, bearer: Spider, knot: Knot): void;
  /** It has eaten its attacker. */
  onReversal?(game: Game, bearer: Creature): void;
  /** Whether the bearer may not step onto `strand` going in `direction`. Nobody is ever walled in by this. */
  bars?(game: Game, bearer: Creature, strand: Strand, direction: Vec): boolean;
  readonly aimed?: AimedAction;
  readonly tap?: TapAction;
}

/** Takes the jump's place on the button. */
export interface AimedAction {
  readonly verb: "cut";
  /** The strand that it would act on. Changes nothing. */
  target(game: Game, spider: Spider, direction: Vec): Strand | null;
  perform(game: Game, spider: Spider, target: Strand): void;
}

/** What the button does with a neutral stick. */
export interface TapAction {
  readonly verb: "push" | "pull" | "use";
  perform(game: Game, spider: Spider): void;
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
  readonly name: string;
  /** For cards and the field guide: a few words that suit both the silk and the power. */
  readonly does: string;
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
  readonly name: string;
  readonly points: number;
  /** At 0 points. */
  readonly radius: number;
  readonly speed: number;
  readonly gait: Gait;
  readonly temper: "calm" | "flees" | "chases";
  readonly silk?: Silk;
  readonly innate?: Effect;
  readonly trick?: Trick;
  /** How many arrive together, one behind another. */
  readonly groupSize?: number;
  onArrive?(game: Game, bug: Bug): void;
}

/** Something that a bug does now and then, after standing still to warn of it. */
export interface Trick {
  /** For the field guide. */
  readonly does: string;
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
  readonly does: string;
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
