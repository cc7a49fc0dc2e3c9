import { changePoints } from "../../sim/creatures/body.ts";
import type { Game, Silk } from "../../sim/game.ts";
import { bank, bankSpare } from "../../sim/homes.ts";
import { findTeam } from "../../sim/lookup.ts";
import { ticks, tuning } from "../../sim/tuning.ts";
import { footingOf, isJoined, strandOf, strandsAt } from "../../sim/web/graph.ts";
import { claimByWalking } from "../../sim/web/markings.ts";
import type { Creature, Strand } from "../../sim/world.ts";

const family = "claims";
const TOLL_POINTS = 1;
/** The search for a way home is too costly for every tick. */
const COURIER_EVERY_TICKS = ticks(0.2);

function chargeToll(game: Game, { claim }: Strand, crosser: Creature): void {
  const owner = claim && (crosser.kind === "bug" || crosser.team !== claim.team) && findTeam(game.world, claim.team);
  if (!owner || crosser.points < TOLL_POINTS) return;
  changePoints(game, crosser, -TOLL_POINTS, "toll");
  bank(game, owner, TOLL_POINTS, null);
}

function sendHome(game: Game, bearer: Creature): void {
  const { web, tick } = game.world;
  if (bearer.kind !== "spider" || bearer.points <= tuning.spider.startPoints || tick % COURIER_EVERY_TICKS !== 0)
    return;
  const team = findTeam(game.world, bearer.team);
  const footing = footingOf(bearer);
  if (!team || !footing) return;
  const ends =
    footing.kind === "knot" ? [footing.knot] : [strandOf(web, footing.strand).a, strandOf(web, footing.strand).b];
  if (ends.some((end) => isJoined(web, team.home, end, ({ claim }) => claim?.team !== team.id)))
    bankSpare(game, bearer, team);
}

export const claimSilks = {
  glaze: {
    id: "glaze",
    name: "Glaze",
    does: "Claims last much longer",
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
    name: "Spread",
    does: "Claim every strand at the knot you reach",
    family,
    onClaim(game, bearer, knot) {
      for (const strand of strandsAt(game.world.web, knot)) claimByWalking(game, strand, bearer);
    },
  },
  scour: {
    id: "scour",
    name: "Scour",
    does: "Strips claims; eat it to steal them",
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
    name: "Lure",
    does: "Claimed strands draw flyers in",
    family,
    strand: { is: "luring" },
    lentTo: "claims",
  },
  snare: {
    id: "snare",
    name: "Snare",
    does: "Claimed strands hold every bug, and rivals too",
    family,
    strand: { is: "snaring" },
    lentTo: "claims",
  },
  toll: {
    id: "toll",
    name: "Toll",
    does: "Rivals and bugs pay 1 to cross claims",
    family,
    strand: { onCrossed: chargeToll },
    lentTo: "claims",
  },
  courier: { id: "courier", name: "Courier", does: "Bank from afar, along your claims", family, onTick: sendHome },
} as const satisfies Record<string, Silk>;
