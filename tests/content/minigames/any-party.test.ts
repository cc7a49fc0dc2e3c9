import { expect, test } from "vitest";
import { createMatch } from "../../../scripts/playtest/match.ts";
import { MINIGAME_IDS } from "../../../shared/modes/modes.ts";
import { findViolations } from "../../../shared/sim/web/invariants.ts";

// The field grows with the party, and a drawing that weaves at one size may not at another.
test.each(MINIGAME_IDS)("%s weaves a sound web, and seats everyone, for a party of any size", (mode) => {
  for (let players = 1; players <= 16; players++) {
    const { world } = createMatch({ mode, arena: "windowsill", players, skill: [] }, players);
    expect([findViolations(world), world.spiders.length]).toEqual([[], players]);
  }
});
