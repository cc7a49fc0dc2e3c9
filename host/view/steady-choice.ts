import { highest } from "../../shared/math/scalar.ts";
import type { World } from "../../shared/sim/world.ts";

/**
 * Picks the item with the highest score, and then keeps to it until another leads by more than `margin`.
 * A label would otherwise jump between two subjects that are neck and neck.
 */
export function steadyChoice<Item>(
  margin: number,
): (world: World, items: Iterable<Item>, score: (item: Item) => number) => Item | undefined {
  const choices = new WeakMap<World, Item | undefined>();
  return (world, items, score) => {
    const held = choices.get(world);
    const choice = highest(items, (item) => score(item) + (item === held ? margin : 0));
    choices.set(world, choice);
    return choice;
  };
}
