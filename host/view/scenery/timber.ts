// Wood for the edges that strands are anchored to.
import { between } from "../../../shared/math/random.ts";
import { distance, subtract, type Vec, vec } from "../../../shared/math/vec.ts";
import { angleOf } from "../frame.ts";
import { oval, placed, stroke } from "../paper/strokes.ts";
import { along } from "./layout.ts";
import type { SceneCanvas } from "./scene.ts";
import { cut, LIGHT, rounded, SHADE } from "./shapes.ts";

export interface Wood {
  readonly colour: string;
  readonly thickness: number;
  /** How far its sides stray from straight: 0 for a sawn plank. */
  readonly gnarl: number;
  /** How far it runs past each end. */
  readonly overhang: number;
}

export function paintBeam({ pen, random }: SceneCanvas, from: Vec, to: Vec, wood: Wood): void {
  const { colour, thickness, gnarl, overhang } = wood;
  const half = thickness / 2;
  const [start, end] = [-overhang, distance(from, to) + overhang];
  const side = (first: number, last: number, y: number): Vec[] => {
    const inward = Math.sign(last - first) * 16;
    const middle = along(vec(first + inward, y), vec(last - inward, y), 70);
    return [vec(first, y), ...middle.map(({ x }) => vec(x, y + between(random, [-gnarl, gnarl]))), vec(last, y)];
  };
  placed(pen, from, { turn: angleOf(subtract(to, from)) }, () => {
    cut(pen, rounded([...side(start, end, -half), ...side(end, start, half)]), colour, 8, "#3b243333");
    const reach = Math.max(0, half - gnarl - 5);
    along(vec(start + 20, 0), vec(end - 130, 0), 2200 / thickness).forEach(({ x }, index) => {
      const y = between(random, [-reach, reach]);
      const length = between(random, [40, 100]);
      if (index % 9 === 4) stroke(pen, oval(x, y * 0.4, 12, 5), SHADE, 3);
      else stroke(pen, `M${x} ${y}q${length / 2} ${gnarl} ${length} 0`, index % 2 === 0 ? SHADE : LIGHT, 3.5);
    });
  });
}
