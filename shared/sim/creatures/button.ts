import { effectsOn, traitsOf } from "../effects/active.ts";
import type { AimedAction, Game, ModeAction, TapAction } from "../game.ts";
import type { Spider } from "../world.ts";

/** `use` is what holding, aiming and letting go does now. It is "none" when that is banned. */
export type Button =
  /** The mode's own use for the button comes before all else. */
  | { readonly use: "mode"; readonly action: ModeAction; readonly aimed?: undefined; readonly tap?: undefined }
  | {
      readonly use: "jump" | "cut" | "fly" | "none";
      readonly action?: undefined;
      readonly aimed?: AimedAction | undefined;
      readonly tap?: TapAction | undefined;
    };

/** What a spider's button does now. The rules, the preview, the phone and the bots all ask here. */
export function buttonOf(game: Game, spider: Spider): Button {
  const action = game.content.rules.action?.(game, spider);
  if (action) return { use: "mode", action };
  const effects = effectsOn(game, spider);
  const { flies, grounded } = traitsOf(game, spider);
  const aimed = effects.find((effect) => effect.aimed)?.aimed;
  const tap = effects.find((effect) => effect.tap)?.tap;
  if (spider.locomotion.kind === "flying" || (flies && !grounded && !aimed)) return { use: "fly" };
  return { use: aimed ? "cut" : grounded ? "none" : "jump", aimed, tap };
}
