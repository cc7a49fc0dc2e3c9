import type { Random } from "../math/random.ts";
import type { Rect } from "../math/rect.ts";
import type { Vec } from "../math/vec.ts";
import type { Command } from "../protocol/command.ts";
import type { CreatureId, KnotId, PlayerId, StrandId, TeamId } from "./ids.ts";

/** Everything that changes in a game, as plain data. Fields named `…At` and `until` are ticks. */
export interface World<State = unknown> {
  readonly setup: Setup;
  readonly field: Rect;
  readonly random: Random;
  readonly web: Web;
  /** The mode's own state, which is plain JSON. */
  readonly mode: State;
  spiders: Spider[];
  bugs: Bug[];
  arrivals: Arrival[];
  props: Prop[];
  tick: number;
  creaturesMade: number;
  outcome: Outcome | null;
}

export interface Setup {
  readonly seed: number;
  /** The species that may arrive, in the order in which they are brought in. */
  readonly species: readonly string[];
  /** Null for a game that is not against the clock. */
  readonly timeLimitSeconds: number | null;
  /** The screen shows the game late, as a TV does when it is cast to. */
  casting: boolean;
}

export interface Player {
  readonly id: PlayerId;
  readonly team: TeamId;
  /** Their aim snaps to targets, their turns are forgiven, and a first bite only bumps them. */
  readonly assisted: boolean;
  /** What their merit is multiplied by, in a mode that is won by merit. It is 1 unless given. */
  readonly luck?: number;
}

export interface Outcome {
  readonly winners: readonly TeamId[];
}

export interface Web {
  readonly frame: Rect;
  readonly knots: Map<KnotId, Knot>;
  readonly strands: Map<StrandId, Strand>;
  strandBudget: number;
  /** Somebody drew it for a mode that usually has an orb. Its curves, loose ends and gaps are meant, and stay. */
  holdsShape: boolean;
  wovenFrameworkLength: number;
  /** The lines along which a web grows back, if its arena or mode noted any. Such a web also reels in its dead ends. */
  design: readonly { readonly from: Vec; readonly to: Vec }[];
  partsMade: number;
  /** Counts changes of shape, so that whatever is derived from the shape knows when it is stale. */
  revision: number;
}

export interface Knot {
  readonly id: KnotId;
  x: number;
  y: number;
  /** It never moves, and its strands are never destroyed. */
  isAnchor: boolean;
  strands: StrandId[];
}

export interface Strand {
  readonly id: StrandId;
  readonly a: KnotId;
  readonly b: KnotId;
  length: number;
  /** The unit vector from `a` to `b`. */
  direction: Vec;
  claim: Claim | null;
  silk: PaintedSilk | null;
  fuse: Fuse | null;
  /** How much of it has been worn through, from 0 to 1. A mode decides what does that, and what comes of it. */
  wear: number;
  /** Part of the web as the arena wove it. These hold the web up, and never fray. */
  isFramework: boolean;
  usedAt: number;
  /** A fraying strand goes at this tick. It is null for any other. */
  goesAt: number | null;
}

export interface Claim {
  readonly team: TeamId;
  readonly until: number;
}

export interface TimedSilk {
  readonly id: string;
  readonly until: number;
}

export interface PaintedSilk extends TimedSilk {
  /** The way along the strand that is nearest to the way its bug was going. */
  readonly way: Vec;
}

export interface Fuse {
  readonly litAt: number;
  readonly burstsAt: number;
  readonly spares: CreatureId | null;
}

export type Place =
  | { readonly kind: "knot"; readonly knot: KnotId }
  | { readonly kind: "strand"; readonly strand: StrandId; readonly along: number };

export interface AtKnot {
  readonly kind: "knot";
  readonly knot: KnotId;
  /** The pause at a junction, and the strand that the stick pointed at on arrival. */
  hold: { readonly until: number; readonly pointedAt: StrandId | null } | null;
}

export interface OnStrand {
  readonly kind: "strand";
  strand: StrandId;
  along: number;
  enteredBy: "a" | "b" | null;
  /** It is null once the walker has forgotten stepping on, so that staying here claims nothing. */
  readonly enteredAt: number | null;
}

export interface Stuck {
  readonly kind: "stuck";
  /** If this is null, it stays stuck for as long as the claim lasts. */
  readonly until: number | null;
  strand: StrandId;
  along: number;
}

/** Its ends are points, not ids, because the web may change during the flight. */
export interface Jumping {
  readonly kind: "jumping";
  readonly from: Vec;
  readonly to: Vec;
  readonly spins: boolean;
  readonly paid: number;
}

export type Locomotion =
  | AtKnot
  | OnStrand
  | Stuck
  | Jumping
  | { readonly kind: "flying" }
  /** It rides something of the mode's, which moves it and reads its command. */
  | { readonly kind: "riding" }
  | { readonly kind: "dead"; readonly diedAt: number };

export interface Body {
  readonly id: CreatureId;
  points: number;
  locomotion: Locomotion;
  /** Follows from `locomotion` while the creature is on the web. */
  position: Vec;
  /** Where it was when this tick began. */
  previous: Vec;
  facing: Vec;
  /** The stick as its feet feel it, which lags on slippery silk. */
  momentum: Vec;
  lastTrapRoll: { readonly strand: StrandId; readonly at: number } | null;
  /** Silk that clings after its strand has been left. */
  lingering: TimedSilk | null;
  /** Ticks spent under an effect that gives or takes points, since it last did. */
  dripTicks: number;
  shove: { readonly direction: Vec; ticksLeft: number } | null;
}

export interface Spider extends Body {
  readonly kind: "spider";
  readonly player: PlayerId;
  team: TeamId;
  assisted: boolean;
  readonly luck: number;
  /** From then on, assist turns a bite into a bump. */
  bumpReadyAt: number;
  /** How late its player's own screen shows the game, and obeys them. Their turns and aims are forgiven by as much. */
  delayTicks: number;
  command: Command;
  /** The stick over the last few ticks, oldest first; null where it was neutral. */
  readonly recentSticks: (Vec | null)[];
  power: TimedSilk | null;
  jumpReadyAt: number;
  droppedInAt: number;
  safeUntil: number;
  /** The predator whose graze ring it was last in, and when, until that close call is paid. */
  grazing: { readonly predator: CreatureId; readonly at: number } | null;
  closeCallReadyAt: number;
  gainedSinceDeath: boolean;
  /** `merit` is what it has done towards its side's goal, as its mode reckons that. */
  readonly tally: { jumps: number; spun: number; meals: number; deaths: number; merit: number };
}

export interface Bug extends Body {
  readonly kind: "bug";
  readonly species: string;
  /** Its gait's memory: what it is doing, which way, and until when. The activity "winding-up" is shown as a warning. */
  readonly mind: { activity: string; course: Vec; goal: Vec | null; until: number };
  paintReadyAt: number;
  trickAt: number | null;
  readonly arrivedAt: number;
  leavesAt: number;
}

export type Creature = Spider | Bug;

/** A bug that has been announced and is not here yet. */
export interface Arrival {
  readonly species: string;
  readonly position: Vec;
  readonly onWeb: boolean;
  readonly announcedAt: number;
  readonly dueAt: number;
}

/** Something of the arena's that is not a creature: a tree, a cloud, a ripple. The arena gives it meaning. */
export interface Prop {
  readonly kind: string;
  position: Vec;
  direction: Vec;
  radius: number;
  /** When it next does something. */
  actsAt: number;
  /** Whether it hides the creatures within its radius. */
  readonly hides: boolean;
  /** The species that arrives here and nowhere else. */
  readonly nestOf: string | null;
}
