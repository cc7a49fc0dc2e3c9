import { TURN } from "../../shared/math/angle.ts";
import { add, advance, mix, perpendicular, towards, type Vec, vec } from "../../shared/math/vec.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { StrandId } from "../../shared/sim/ids.ts";
import { badgeOf } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { isOnStrand } from "../../shared/sim/web/graph.ts";
import { strandsWithin } from "../../shared/sim/web/nearby.ts";
import type { Strand } from "../../shared/sim/world.ts";
import { type Frame, shownAt } from "./frame.ts";

const QUIVER = { ticks: ticks(0.6), swings: 3.5, reach: 12, perLength: 0.035, most: 11 };
const DIP = { perPoint: 0.7, least: 4, fullLength: 160 };
const SNAP_TICKS = ticks(0.35);

/** How strands bend and whip. It is only for show: the world's strands stay straight. */
export class StrandMotion {
  private game: Game | null = null;
  private readonly struckAt = new Map<StrandId, number>();
  private snaps: { readonly ends: readonly [Vec, Vec]; readonly tick: number }[] = [];
  private readonly dips = new Map<StrandId, Vec>();

  notice(game: Game, events: readonly GameEvent[]): void {
    const { web, tick } = game.world;
    const isNew = game !== this.game;
    this.game = game;
    for (const [id, at] of this.struckAt) if (isNew || tick - at > QUIVER.ticks) this.struckAt.delete(id);
    this.snaps = this.snaps.filter((snap) => !isNew && tick - snap.tick < SNAP_TICKS);
    for (const event of events) {
      if (event.type === "cut") this.snaps.push({ ends: event.ends, tick });
      if (!["landed", "jumped", "stuck", "mended"].includes(event.type)) continue;
      for (const { id } of strandsWithin(web, event.at, QUIVER.reach)) this.struckAt.set(id, tick);
    }
  }

  /** Call once a frame, before `bendOf`. */
  weigh(frame: Frame): void {
    const { web, spiders } = frame.game.world;
    this.dips.clear();
    for (const spider of spiders) {
      const { locomotion } = spider;
      const strand = isOnStrand(locomotion) && web.strands.get(locomotion.strand);
      if (!strand) continue;
      const slack = Math.min(1, Math.min(locomotion.along, strand.length - locomotion.along) / (DIP.fullLength / 2));
      this.dips.set(
        strand.id,
        add(shownAt(frame, spider), vec(0, slack * (DIP.least + DIP.perPoint * badgeOf(frame.game, spider)))),
      );
    }
  }

  /** The point through which a strand bends, or null if it is straight. */
  bendOf({ game, blend }: Frame, strand: Strand, a: Vec, b: Vec): Vec | null {
    const struckAt = game === this.game ? this.struckAt.get(strand.id) : undefined;
    const dip = this.dips.get(strand.id) ?? null;
    if (struckAt === undefined) return dip;
    const age = Math.min(1, (game.world.tick - struckAt + blend) / QUIVER.ticks);
    const swing =
      Math.min(QUIVER.most, strand.length * QUIVER.perLength) * (1 - age) * Math.sin(age * QUIVER.swings * TURN);
    return advance(dip ?? mix(a, b, 0.5), perpendicular(strand.direction), swing);
  }

  /** Each half of each cut strand, whipping back to its knot. */
  snappingHalves({ game, blend }: Frame): [root: Vec, bend: Vec, tip: Vec][] {
    return (game === this.game ? this.snaps : []).flatMap(({ ends: [a, b], tick }) => {
      const left = Math.max(0, 1 - (game.world.tick - tick + blend) / SNAP_TICKS);
      const across = perpendicular(towards(a, b));
      const curl = 40 * left * Math.sin((1 - left) * 9);
      const half = (root: Vec, far: Vec): [Vec, Vec, Vec] => [
        root,
        advance(mix(root, far, (left * left) / 4), across, curl / 2),
        advance(mix(root, far, (left * left) / 2), across, -curl),
      ];
      return [half(a, b), half(b, a)];
    });
  }
}
