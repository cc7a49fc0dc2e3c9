import { effectsOn, traitsOf } from "../effects/active.ts";
import type { AimedAction, Game, TapAction } from "../game.ts";
import type { Spider } from "../world.ts";

export interface Button {
  /** What holding, aiming and letting go does now. "none" when it is banned. */
  readonly verb: "jump" | "fly" | "none" | AimedAction["verb"];
  /** Takes the place of the mode's own action. */
  readonly aimed: AimedAction | undefined;
  readonly tap: TapAction | undefined;
}

/** What a spider's button does now. The rules, the preview, the phone and the bots all ask here. */
export function buttonOf(game: Game, spider: Spider): Button {
  const effects = effectsOn(game, spider);
  const { flies, grounded } = traitsOf(game, spider);
  const aimed = effects.find((effect) => effect.aimed)?.aimed;
  const tap = effects.find((effect) => effect.tap)?.tap;
  if (spider.locomotion.kind === "flying" || (flies && !grounded && !aimed))
    return { verb: "fly", aimed: undefined, tap: undefined };
  return { verb: aimed?.verb ?? (grounded ? "none" : "jump"), aimed, tap };
}
