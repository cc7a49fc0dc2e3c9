import { DUST } from "../../shared/content/arenas/desert.ts";
import { RIPPLE } from "../../shared/content/arenas/pond.ts";
import { advance } from "../../shared/math/vec.ts";
import { warningTicks } from "../../shared/sim/casting.ts";
import type { Prop } from "../../shared/sim/world.ts";
import { angleOf, type Frame, pulse } from "./frame.ts";
import { ARROW } from "./looks/marks.ts";
import { picture } from "./paper/picture.ts";
import { oval, stroke } from "./paper/strokes.ts";
import { CACTUS, DUST_CLOUD, TREE } from "./scenery/props.ts";

/** It is broken and the colour of water, because a whole white ring is taken for a rule. */
const CREST = {
  ...picture(412, 412, (pen) => {
    pen.setLineDash([90, 34, 22, 40, 130, 30]);
    stroke(pen, oval(0, 0, 200), "#9fe0e6", 7);
  }),
  radius: 200,
};

const PAINTERS: Record<string, (frame: Frame, prop: Prop) => void> = {
  cactus: ({ layers }, { position }) => layers.markings.draw(CACTUS, position, { scale: 0.8 }),
  tree: ({ layers }, { position }) => layers.ground.draw(TREE, position, { scale: 0.8, alpha: 0.4 }),
  [RIPPLE.kind](frame, { position, radius, actsAt }) {
    const { layers, game } = frame;
    const wait = (actsAt - game.world.tick) / warningTicks(game.world, RIPPLE.warningSeconds);
    if (wait > 0 && wait < 1) layers.ground.draw(CREST, position, { scale: 0.1 + 0.25 * wait, alpha: 0.7 });
    for (const crest of [radius, radius - RIPPLE.crestWidth]) {
      if (crest > 0 && crest < RIPPLE.maxRadius)
        layers.ground.draw(CREST, position, {
          scale: crest / CREST.radius,
          rotation: radius - crest,
          alpha: 0.6 * (1 - crest / RIPPLE.maxRadius),
        });
    }
  },
  [DUST.kind](frame, { position, radius, direction, actsAt }) {
    const { layers, game, seconds } = frame;
    layers.weather.draw(DUST_CLOUD, position, { rotation: 0.06 * Math.sin(seconds), alpha: 0.94 });
    const wait = actsAt - game.world.tick;
    if (wait <= 0 || wait > warningTicks(game.world, DUST.warningSeconds)) return;
    for (const reach of [0.2, 0.6, 1]) {
      layers.weather.draw(ARROW, advance(position, direction, radius * (reach + 0.2 * pulse(frame, 2))), {
        scale: 1.6,
        rotation: angleOf(direction),
      });
    }
  },
};

export function drawArenaProps(frame: Frame): void {
  for (const prop of frame.game.world.props) PAINTERS[prop.kind]?.(frame, prop);
}
