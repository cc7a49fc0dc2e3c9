import { expect, test } from "vitest";
import { markedClaimsIn } from "../../host/view/claim-marks.ts";
import { knotOf, strandsAt } from "../../shared/sim/web/graph.ts";
import { match } from "../support/matches.ts";

test.each([1, 2, 3])(
  "on web %i, every long claim is within two strands of its owner's shape, and few wear one",
  (seed) => {
    const { world } = match(seed, 2);
    const strands = [...world.web.strands.values()];
    for (const strand of strands) strand.claim = { team: knotOf(world.web, strand.a).y < 500 ? "red" : "blue" };
    const around = (strand) =>
      [strand.a, strand.b]
        .flatMap((end) => strandsAt(world.web, knotOf(world.web, end)))
        .filter(({ claim }) => claim.team === strand.claim.team);
    const marked = markedClaimsIn(world);
    const isServed = (strand) =>
      around(strand)
        .flatMap(around)
        .some((near) => marked.has(near));
    expect(strands.filter((strand) => strand.length > 100 && !isServed(strand))).toEqual([]);
    expect(marked.size).toBeLessThan(strands.length / 3);
  },
);
