import { distance } from "../../math/vec.ts";
import type { Creature, World } from "../world.ts";

/** Hidden from whoever looks at the screen, people and bots alike. It changes no rule. */
export const isHidden = ({ props }: World, { position }: Creature): boolean =>
  props.some((prop) => prop.hides && distance(prop.position, position) < prop.radius);
