import { pickWeighted, type Random } from "../../../math/random.ts";
import type { SmellMap } from "../../../math/smell-map.ts";
import { distance } from "../../../math/vec.ts";
import { whereIn } from "../../../sim/creatures/body.ts";
import type { KnotId, StrandId } from "../../../sim/ids.ts";
import { lookUp, silkNamed } from "../../../sim/lookup.ts";
import { ticks } from "../../../sim/tuning.ts";
import { knotOf, middleOf } from "../../../sim/web/graph.ts";
import { firstCrossing } from "../../../sim/web/nearby.ts";
import type { Strand } from "../../../sim/world.ts";
import type { Outlook } from "./outlook.ts";

const BASELINE_SCENT = 0.22;
/** An unclaimed strand that a flyer is heading for smells this many times as strong. */
const FLIGHT_PATH_FACTOR = 2.5;
const FLIGHT_PATH_SECONDS = 3;
/** An unclaimed strand whose silk rewards a claim smells this many times as strong. */
const CLAIM_SILK_FACTOR = 3.5;
/** A stroll that takes longer is blocked, and is given up. */
const PATIENCE_TICKS = ticks(7);
const NEAR = 250;
/** About as far as a spider walks between two looks at the screen. */
const REACHED = 30;

interface Errand {
  readonly strand: StrandId;
  /** The ends still to be reached, in order. */
  readonly knots: KnotId[];
  readonly strength: number;
  readonly until: number;
}

/** A bot's errand when it has no other: one strand in its comfort zone, to be walked end to end and so claimed. */
export class Stroll {
  private errand: Errand | null = null;

  constructor(private readonly random: Random) {}

  giveUp(): void {
    this.errand = null;
  }

  smell(outlook: Outlook, scent: SmellMap): void {
    const { terrain, game, me } = outlook;
    const { web } = terrain;
    const isOn = (errand: Errand): boolean => {
      const [next] = errand.knots;
      if (next !== undefined && web.strands.has(errand.strand) && distance(me.position, knotOf(web, next)) < REACHED)
        errand.knots.shift();
      return errand.knots.length > 0 && web.strands.has(errand.strand) && game.world.tick < errand.until;
    };
    if (!this.errand || !isOn(this.errand)) this.errand = this.choose(outlook);
    const [next] = this.errand.knots;
    if (next !== undefined) scent.add(lookUp(terrain.atKnot, next, "knot"), this.errand.strength);
  }

  private choose({ terrain: { web }, game, me, others, persona, comfortCentre }: Outlook): Errand {
    const inFlightPaths = others.flatMap((other) =>
      other.locomotion.kind === "flying"
        ? (firstCrossing(web, other.position, whereIn(FLIGHT_PATH_SECONDS, other), ({ claim }) => claim !== null)
            ?.strand ?? [])
        : [],
    );
    const appeal = (strand: Strand): number => {
      const silk = strand.silk && !strand.claim ? silkNamed(game, strand.silk.id) : null;
      if (silk?.family === "claims" && !silk.harms) return CLAIM_SILK_FACTOR;
      return inFlightPaths.includes(strand) ? FLIGHT_PATH_FACTOR : 1;
    };
    const strand = pickWeighted(this.random, [...web.strands.values()], (candidate) => {
      const middle = middleOf(web, candidate);
      const nearness = NEAR / (NEAR + distance(middle, me.position));
      const isComfortable = distance(middle, comfortCentre) <= persona.comfortZone.radius;
      const isDeadEnd = knotOf(web, candidate.a).strands.length === 1 || knotOf(web, candidate.b).strands.length === 1;
      const weight = appeal(candidate) * appeal(candidate) * candidate.length * nearness * nearness * nearness;
      return weight * (isComfortable ? 1 : 0.0001) * (candidate.claim || isDeadEnd ? 0.05 : 1);
    });
    const isNearerA = distance(knotOf(web, strand.a), me.position) < distance(knotOf(web, strand.b), me.position);
    return {
      strand: strand.id,
      knots: isNearerA ? [strand.a, strand.b] : [strand.b, strand.a],
      strength: BASELINE_SCENT * appeal(strand) * Math.min(2, persona.tastes.traps),
      until: game.world.tick + PATIENCE_TICKS,
    };
  }
}
