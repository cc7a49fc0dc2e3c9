import { changePoints } from "../../sim/creatures/body.ts";
import { claimByWalking } from "../../sim/creatures/markings.ts";
import type { Game, Silk } from "../../sim/game.ts";
import { ticks } from "../../sim/tuning.ts";
import { footingOf, isJoined, strandOf, strandsAt } from "../../sim/web/graph.ts";
import type { Creature, Strand } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";

const family = "claims";
const TOLL_POINTS = 1;
/** The search for a way home is too costly for every tick. */
const COURIER_EVERY_TICKS = ticks(0.2);

function chargeToll(game: Game, { claim }: Strand, crosser: Creature): void {
  const isOwner = crosser.kind === "spider" && crosser.team === claim?.team;
  if (!claim || isOwner || crosser.points < TOLL_POINTS) return;
  changePoints(game, crosser, -TOLL_POINTS, "toll");
  game.content.rules.reward?.(game, claim.team, TOLL_POINTS);
}

function sendHome(game: Game, bearer: Creature): void {
  const { web, tick } = game.world;
  const footing = footingOf(bearer);
  if (bearer.kind !== "spider" || !footing || tick % COURIER_EVERY_TICKS !== 0) return;
  const ends =
    footing.kind === "knot" ? [footing.knot] : [strandOf(web, footing.strand).a, strandOf(web, footing.strand).b];
  game.content.rules.collect?.(game, bearer, (knot) =>
    ends.some((end) => isJoined(web, knot, end, ({ claim }) => claim?.team !== bearer.team)),
  );
}

export const claimSilks = {
  glaze: {
    id: "glaze",
    name: msg("silk.glaze"),
    does: msg("silk.glaze.does"),
    family,
    strand: {
      onTick(_game, strand) {
        strand.claim &&= { team: strand.claim.team, until: strand.claim.until + 1 };
      },
    },
    asPower: { traits: { claimFactor: 3 } },
  },
  spread: {
    id: "spread",
    name: msg("silk.spread"),
    does: msg("silk.spread.does"),
    family,
    onClaim(game, bearer, knot) {
      for (const strand of strandsAt(game.world.web, knot)) claimByWalking(game, strand, bearer);
    },
  },
  scour: {
    id: "scour",
    name: msg("silk.scour"),
    does: msg("silk.scour.does"),
    family,
    harms: true,
    strand: {
      is: "unclaimable",
      onTick(_game, strand) {
        strand.claim = null;
      },
    },
    asPower: { traits: { stealsClaims: true } },
  },
  lure: {
    id: "lure",
    name: msg("silk.lure"),
    does: msg("silk.lure.does"),
    family,
    strand: { is: "luring" },
    lentTo: "claims",
  },
  snare: {
    id: "snare",
    name: msg("silk.snare"),
    does: msg("silk.snare.does"),
    family,
    strand: { is: "snaring" },
    lentTo: "claims",
  },
  toll: {
    id: "toll",
    name: msg("silk.toll"),
    does: msg("silk.toll.does", { points: TOLL_POINTS }),
    family,
    strand: { onCrossed: chargeToll },
    lentTo: "claims",
  },
  courier: { id: "courier", name: msg("silk.courier"), does: msg("silk.courier.does"), family, onTick: sendHome },
} as const satisfies Record<string, Silk>;
