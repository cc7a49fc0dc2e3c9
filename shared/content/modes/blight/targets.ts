import { cachedBy } from "../../../math/cached.ts";
import { CollisionGrid } from "../../../math/collision-grid.ts";
import { SHARED_LAYOUT } from "../together/field.ts";
import { livingMould } from "./mould.ts";
import type { MouldCell } from "./mould-cells.ts";
import { flies, isOut } from "./pests.ts";
import type { BlightState, Pest, Shell, Structure } from "./state.ts";
import { blightTuning } from "./tuning.ts";

/** What towers shoot at, by where it is. Each tower subscribes to the kinds that it can hit. */
class Targets {
  readonly crawlers = new CollisionGrid<Pest, Structure>(SHARED_LAYOUT.field);
  readonly flyers = new CollisionGrid<Pest | Shell, Structure>(SHARED_LAYOUT.field);
  readonly mould = new CollisionGrid<MouldCell, Structure>(SHARED_LAYOUT.field);
  private subscribed: readonly Structure[] | null = null;
  private mouldRevision = -1;

  constructor(private readonly state: BlightState) {}

  /** Call once things have moved. Returns the towers that may have something to shoot. */
  refresh(): Set<Structure> {
    const { crawlers, flyers, mould, state } = this;
    const out = state.pests.filter(isOut);
    crawlers.refill(out.filter((pest) => !flies(pest)));
    flyers.refill([...out.filter(flies), ...state.shells]);
    if (this.mouldRevision !== state.mouldRevision) mould.refill(livingMould(state));
    this.mouldRevision = state.mouldRevision;
    if (this.subscribed !== state.structures) this.subscribe(state.structures);
    return new Set([...crawlers.alerted(), ...flyers.alerted(), ...mould.alerted()]);
  }

  private subscribe(structures: readonly Structure[]): void {
    const { crawlers, flyers, mould } = this;
    this.subscribed = structures;
    for (const grid of [crawlers, flyers, mould]) grid.unsubscribeAll();
    for (const structure of structures) {
      if (structure.kind === "wall") continue;
      const range = blightTuning.towers[structure.kind].range * structure.reach;
      for (const grid of structure.kind === "sky" ? [flyers] : [crawlers, mould])
        grid.subscribe(structure, structure, range);
    }
  }
}

export const targetsOf = cachedBy((state: BlightState) => new Targets(state));
