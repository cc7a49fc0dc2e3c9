import { advance, type Vec } from "../../math/vec.ts";
import type { Game, Silk } from "../../sim/game.ts";
import { isDestructible } from "../../sim/web/edit.ts";
import { lightFuse } from "../../sim/web/fuses.ts";
import { firstCrossing } from "../../sim/web/nearby.ts";
import type { Spider, Strand } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";

const family = "jumping";
const CUT = { range: 520, warningSeconds: 1.2, /** What is nearer than this is underfoot. */ standOff: 12 };

function strandAimedAt(game: Game, { position }: Spider, direction: Vec): Strand | null {
  const from = advance(position, direction, CUT.standOff);
  const crossing = firstCrossing(game.world.web, from, advance(position, direction, CUT.range), () => false);
  return crossing && !crossing.strand.fuse && isDestructible(game, crossing.strand) ? crossing.strand : null;
}

export const jumpingSilks = {
  trampoline: {
    id: "trampoline",
    name: msg("silk.trampoline"),
    does: msg("silk.trampoline.does"),
    family,
    traits: { jumpsFree: true },
  },
  sticky: {
    id: "sticky",
    name: msg("silk.sticky"),
    does: msg("silk.sticky.does"),
    family,
    harms: true,
    traits: { grounded: true },
  },
  flight: {
    id: "flight",
    name: msg("silk.flight"),
    does: msg("silk.flight.does"),
    family,
    // As silk it has to outlast the take-off.
    lingerSeconds: 4,
    traits: { flies: true },
  },
  cutter: {
    id: "cutter",
    name: msg("silk.cutter"),
    does: msg("silk.cutter.does"),
    family,
    aimed: {
      target: strandAimedAt,
      perform: (game, spider, strand) => lightFuse(game, strand, CUT.warningSeconds, spider),
    },
  },
} as const satisfies Record<string, Silk>;
