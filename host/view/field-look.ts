import type { Vec } from "../../shared/math/vec.ts";
import type { Happening } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { JumpPath } from "../../shared/sim/web/jump-path.ts";
import type { Spider } from "../../shared/sim/world.ts";
import type { Message } from "../../shared/words/message.ts";
import type { Cue } from "./cues.ts";
import type { Frame, Layers } from "./frame.ts";

/** What a mode, or the lobby, adds to the field. */
export interface FieldLook<Played extends Game = Game, Happened extends Happening = Happening> {
  /** Makes what draws one game at one size. */
  painter(surface: Surface): Painter<Played>;
  readonly cues: Cues<Played, Happened>;
  /** Where there is little room, creatures and silk are shown at this share of their usual size. */
  creatureSize?(game: Played): number;
  /** A heap of spiders may be shown far from its true place. That would be unfair where each step counts. */
  readonly opensHeapsWide?: boolean;
  /** A web that runs square needs large cobwebs to look spun, and routes to be found through. */
  readonly isMaze?: boolean;
  /** It matters at a glance whose each strand is, so the owners' shapes are large. */
  readonly isAboutClaims?: boolean;
  /** What the game is about, and so what neither words nor spiders may hide. */
  landmarks?(game: Played): Landmark[];
}

export interface Landmark extends Vec {
  readonly radius: number;
  /** It matters who is in it, so it moves only those aside who are really outside. */
  readonly isZone?: boolean;
}

/** The pictures for each of a mode's happenings. */
export type Cues<Played, Happened extends Happening> = Readonly<
  Record<Happened["what"], CueMaker<Played, Happened>["make"]>
>;

/** It is a method, so that one mode's table can stand among the others'. */
interface CueMaker<Played, Happened> {
  make(event: Happened, game: Played): Cue[];
}

export interface Surface {
  readonly layers: Layers;
  readonly hasShaders: boolean;
}

export interface Painter<Played = Game> {
  draw(frame: Frame, game: Played): void;
  /** Shows what a jump would do, and returns the words for it. */
  previewJump?(frame: Frame, game: Played, spider: Spider, path: JumpPath): Message | null;
  destroy?(): void;
}
