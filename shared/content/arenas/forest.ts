import type { Arena } from "../../sim/game.ts";
import { speciesOf } from "../../sim/lookup.ts";
import { msg } from "../../words/message.ts";
import { weaveOrb } from "../webs/orb.ts";
import { addProp, anchorRing } from "./props.ts";

const TREES = 5;

export const forest: Arena = {
  id: "forest",
  name: msg("arena.forest"),
  twist: msg("tv.twist.forest"),
  weave: weaveOrb,
  furnish(game) {
    // What cannot move would only pile up in its nest.
    const nesting = game.world.setup.species.filter((species) => speciesOf(game, { species }).speed > 0);
    for (const [tree, position] of anchorRing(game, TREES).entries()) {
      addProp(game, "tree", position, { nestOf: nesting[tree % nesting.length] ?? null });
    }
  },
};
