import type { VNode } from "preact";
import type { GameOf, ModeTypes } from "../../shared/modes/mode.ts";
import type { World } from "../../shared/sim/world.ts";
import type { Message } from "../../shared/words/message.ts";
import type { ModeSounds } from "../audio/effects.ts";
import type { Tune } from "../audio/music/tune.ts";
import type { FieldLook } from "../view/field-look.ts";
import { isCrowd } from "../view/frame.ts";
import { type Pen, type Picture, picture } from "../view/paper/picture.ts";
import type { Scene } from "../view/scenery/scene.ts";

/** How one mode looks and sounds, besides the web and the creatures that every mode has. */
export interface ModeLook<Types extends ModeTypes = ModeTypes> extends FieldLook<GameOf<Types>, Types["happening"]> {
  /** Where it is played. The lobby stands there too. */
  place(options: Types["options"]): { readonly scene: Scene; readonly tune: Tune };
  /** The tune during a match, where that changes. */
  tuneNow?(world: World<Types["state"]>, options: Types["options"]): Tune;
  readonly sounds: ModeSounds<Types["happening"]>;
  readonly lessonPictures: Readonly<Record<Types["lesson"], Picture>>;
  /** What moves a team along the race, in a picture and about three words, which stand at its start. */
  readonly goal?: { readonly picture: Picture; readonly line: Message };
  /** Stands beside the race, or in its place if the mode has none. */
  scoreboard?(world: World<Types["state"]>): VNode;
  /** Stands over the winners on the results screen, in a box of 30 by 12 rem. */
  curtainCall?(world: World<Types["state"]>): VNode | undefined;
  /** One of its offers that has too many choices for a knot, and so gets a sheet of pictures in the lobby. */
  readonly picker?: {
    readonly offer: string;
    readonly button: Message;
    readonly title: Message;
    pictureOf(choice: string): Picture;
  };
}

export const lessonPicture = (paint: (pen: Pen) => void): Picture => picture(240, 80, paint);

/** A minigame shows things at one size to a few players, and at a smaller one to a crowd. */
export const sizedFor =
  ({ few, crowd }: { readonly few: number; readonly crowd: number }) =>
  ({ world }: { readonly world: World }): number =>
    isCrowd(world) ? crowd : few;
