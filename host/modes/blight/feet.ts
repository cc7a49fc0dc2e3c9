import { advance, mix, nearestTo, towards, type Vec, vec } from "../../../shared/math/vec.ts";
import { type BlightGame, builderOf, livingSources } from "../../../shared/modes/blight/state.ts";
import { partnersOf, stompAction, underfoot } from "../../../shared/modes/blight/stomping.ts";
import type { Spider } from "../../../shared/sim/world.ts";
import { above, type Frame, fadeSince, pulse, shownAt, shownRadiusOf } from "../../view/frame.ts";
import { BOOT, PUDDLE } from "./art/kit.ts";

const THUD_SECONDS = 0.28;
/** In body radii. */
const REACH = 1.9;
const TURN_RATE = 14;
const ANY_WAY = vec(1, 0);

/** A boot hangs over what a spider would stomp, and comes down at each stomp. Beside a partner it is larger. */
export class Feet {
  private readonly ways = new WeakMap<Spider, Vec>();
  /** It goes by the last thing underfoot, since a stomp leaves nothing there for a moment. */
  private readonly isOnMould = new WeakMap<Spider, boolean>();

  draw(frame: Frame, game: BlightGame, spider: Spider): void {
    const { layers, creatureScale } = frame;
    const { stompedAt } = builderOf(game.world, spider);
    const thud = stompedAt === null ? 0 : fadeSince(frame, stompedAt, THUD_SECONDS);
    if (thud === 0 && !stompAction(game, spider)) return;
    const target = underfoot(game.world, spider.position);
    if (target) this.isOnMould.set(spider, !("kind" in target));
    const [body, radius] = [shownAt(frame, spider), shownRadiusOf(frame, spider)];
    // Mould is all round, so the boot keeps to the side where it would not pass for a monster's.
    const face = this.isOnMould.get(spider) && nearestTo(body, livingSources(game.world.mode));
    const wanted = face ? vec(body.x < face.x ? -1 : 1, 0) : target && towards(spider.position, target);
    const way = this.turn(frame, spider, thud > 0.5 ? undefined : wanted);
    const at = advance(body, way, REACH * radius);
    const scale = creatureScale * (partnersOf(game.world, spider).length > 0 ? 0.95 : 0.78);
    const lift = 22 + (1 - thud * thud) * (34 + 10 * pulse(frame, 2));
    const side = way.x < 0 ? -1 : 1;
    // A spider may be shown well off its true place, so it takes a puddle of the mould with it.
    if (this.isOnMould.get(spider))
      layers.fixtures.draw(PUDDLE, above(body, -0.6 * radius), {
        scale: (radius / 40) * (1 + 0.1 * thud),
      });
    layers.aims.draw(BOOT, above(at, lift * scale), {
      scale: side * scale,
      scaleY: scale,
      rotation: -0.35 * side * (1 - thud),
    });
  }

  private turn({ elapsed }: Frame, spider: Spider, wanted: Vec | undefined): Vec {
    const before = this.ways.get(spider) ?? wanted ?? ANY_WAY;
    const way = mix(before, wanted ?? before, Math.min(1, TURN_RATE * elapsed));
    this.ways.set(spider, way);
    return way;
  }
}
