import type { VNode } from "preact";
import type { Happening } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { Cast } from "../../shared/sim/web/cast.ts";
import type { Spider, World } from "../../shared/sim/world.ts";
import type { Party } from "../party/party.ts";
import type { Cue } from "../view/cues.ts";
import type { Frame, Layers } from "../view/frame.ts";
import type { Pen, Picture } from "../view/paper/picture.ts";
import { picture } from "../view/paper/picture.ts";

/** How one mode is shown, besides the web and the creatures that every mode has. */
export interface ModeLook<State = unknown> {
  /** Makes what draws one game at one size. */
  painter(surface: Surface): Painter<State>;
  readonly cues?: Cues<string, State>;
  readonly lessons: Readonly<Record<string, LessonCard>>;
  /** Takes the gauges' place. */
  scoreboard?(party: Party): VNode;
  /** Stands on the results screen, in place of the winner's mascot. */
  curtainCall?(world: World<State>): VNode;
}

/** The pictures for each of a mode's happenings. */
export type Cues<What extends string, State> = Readonly<Record<What, CueMaker<State>["make"]>>;

/** A method, so that a table for one mode's state can stand among the others'. */
interface CueMaker<State> {
  make(event: Happening, game: Game<State>): Cue[];
}

export interface Surface {
  readonly layers: Layers;
  readonly hasShaders: boolean;
}

export interface Painter<State = unknown> {
  draw(frame: Frame, game: Game<State>): void;
  /** Shows what a jump would do, and returns the words for it. */
  previewJump?(frame: Frame, game: Game<State>, spider: Spider, cast: Cast): string | null;
  destroy?(): void;
}

export interface LessonCard {
  readonly line: string;
  readonly picture: Picture;
}

export const lessonCard = (line: string, paint: (pen: Pen) => void): LessonCard => ({
  line,
  picture: picture(240, 80, paint),
});
