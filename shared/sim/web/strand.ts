import { distance, towards } from "../../math/vec.ts";
import type { StrandId } from "../ids.ts";
import type { Knot, Strand } from "../world.ts";

/** The rest of a strand follows from where its knots are. */
export type BareStrand = Omit<Strand, "length" | "direction">;

export type Markings = Omit<BareStrand, "id" | "a" | "b">;

export const bareStrand = ({ length, direction, ...bare }: Strand): BareStrand => bare;

/** Every strand is made here, so all have their fields in one order, as a table needs. */
export function strandBetween(
  id: StrandId,
  a: Knot,
  b: Knot,
  { claim, silk, fuse, wear, isFramework, usedAt, goesAt }: Markings,
): Strand {
  const length = distance(a, b);
  const direction = towards(a, b);
  return { id, a: a.id, b: b.id, length, direction, claim, silk, fuse, wear, isFramework, usedAt, goesAt };
}
