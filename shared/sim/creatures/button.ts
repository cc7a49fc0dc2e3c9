import { effectsOn, traitsOf } from "../effects/active.ts";
import type { AimedAction, Game, ModeAction, TapAction } from "../game.ts";
import type { Spider } from "../world.ts";

export interface Button {
  /** What holding, aiming and letting go does now. "none" when it is banned. */
  readonly verb: string;
  /** The mode's own use for the button, which comes before all else. */
  readonly action?: ModeAction;
  /** Takes the jump's place. */
  readonly aimed: AimedAction | undefined;
  readonly tap: TapAction | undefined;
}

/** What a spider's button does now. The rules, the preview, the phone and the bots all ask here. */
export function buttonOf(game: Game, spider: Spider): Button {
  const action = game.content.mode.action?.(game, spider);
  if (action) return { verb: action.verb, action, aimed: undefined, tap: undefined };
  const effects = effectsOn(game, spider);
  const { flies, grounded } = traitsOf(game, spider);
  const aimed = effects.find((effect) => effect.aimed)?.aimed;
  const tap = effects.find((effect) => effect.tap)?.tap;
  if (spider.locomotion.kind === "flying" || (flies && !grounded && !aimed))
    return { verb: "fly", aimed: undefined, tap: undefined };
  return { verb: aimed?.verb ?? (grounded ? "none" : "jump"), aimed, tap };
}
