import { centreOf, heightOf, widthOf } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { mix, type Vec } from "../../../shared/math/vec.ts";
import { type Frame, shownAt } from "../../view/frame.ts";

/** The share of the way to its spider that the picture moves in a second, were it not slowing as it nears. */
const PACE = 5;

/** A phone's field is larger than its screen. This slides it, to keep one player's spider near the middle. */
export class Follower {
  /** As shares of the field. */
  private centre: Vec = { x: 0.5, y: 0.5 };

  constructor(private readonly player: number) {}

  follow(frame: Frame): void {
    const { field, web, spiders } = frame.game.world;
    const spider = spiders.find(({ player }) => player === this.player);
    // A replay has closed in on its own subject.
    const { x, y } = frame.closeUp ? centreOf(field) : spider ? shownAt(frame, spider) : centreOf(web.frame);
    this.centre = mix(
      this.centre,
      { x: x / widthOf(field), y: y / heightOf(field) },
      clamp(PACE * frame.elapsed, 0, 1),
    );
    for (const [axis, share] of Object.entries(this.centre))
      document.body.style.setProperty(`--${axis}`, share.toFixed(4));
  }
}
