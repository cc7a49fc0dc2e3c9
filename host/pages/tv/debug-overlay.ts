import type { Smells } from "../../../shared/bots/pilot.ts";
import { lerp } from "../../../shared/math/scalar.ts";
import { vec } from "../../../shared/math/vec.ts";
import type { Seat } from "../../../shared/party/party.ts";
import type { PartyRunner } from "../../../shared/party/runner.ts";
import { grazeRadius, hurtRadius, isAlive, reachRadius } from "../../../shared/sim/creatures/body.ts";
import { creaturesOf } from "../../../shared/sim/lookup.ts";
import { type Frame, shownAt } from "../../view/frame.ts";
import { DISC } from "../../view/looks/marks.ts";
import { picture } from "../../view/paper/picture.ts";
import { oval, stroke } from "../../view/paper/strokes.ts";

const KEY = "Backquote";
const CIRCLE_RADIUS = 50;
const CIRCLE = picture(108, 108, (pen) => stroke(pen, oval(0, 0, CIRCLE_RADIUS), "#fff", 4));
const SHAPES = [
  { radiusOf: hurtRadius, tint: 0xff0000 },
  { radiusOf: reachRadius, tint: 0x00ff00 },
  { radiusOf: grazeRadius, tint: 0xffff00 },
];
/** The figures change twice a second, which is as fast as they can be read. */
const CAPTION_EVERY_MS = 500;

/** Shapes, smell maps and frame time. Its key turns it on, steps through the bots, and turns it off. */
export class DebugOverlay {
  private page: number | null = null;
  private readonly timing = { scriptMs: 0, gapMs: 0, lastAt: 0, captionAt: 0, caption: "" };

  constructor(private readonly runner: PartyRunner) {
    window.addEventListener("keydown", ({ code, repeat }) => {
      if (code !== KEY || repeat) return;
      const next = (this.page ?? -1) + 1;
      this.page = next < Math.max(1, this.botSeats().length) ? next : null;
    });
  }

  noteFrame(startedAt: number, endedAt: number): void {
    const { timing } = this;
    timing.scriptMs = lerp(timing.scriptMs, endedAt - startedAt, 0.1);
    timing.gapMs = lerp(timing.gapMs, startedAt - timing.lastAt, 0.1);
    timing.lastAt = startedAt;
    if (this.page === null || startedAt < timing.captionAt + CAPTION_EVERY_MS) return;
    timing.captionAt = startedAt;
    timing.caption = `script ${timing.scriptMs.toFixed(1)} ms, ${Math.round(1000 / timing.gapMs)} fps`;
  }

  draw(frame: Frame): void {
    if (this.page === null) return;
    const { game, layers, lettering, textScale } = frame;
    const seat = this.botSeats()[this.page];
    const smells = seat && this.runner.pilotOf(seat)?.smells;
    if (smells) drawSmells(frame, smells);
    for (const creature of creaturesOf(game.world).filter(isAlive)) {
      for (const { radiusOf, tint } of SHAPES) {
        layers.words.draw(CIRCLE, shownAt(frame, creature), { scale: radiusOf(game, creature) / CIRCLE_RADIUS, tint });
      }
    }
    const { left, bottom } = game.world.web.frame;
    const lines = [this.timing.caption, ...(seat && smells ? [seat.name, "scent green, stink purple"] : [])];
    for (const [line, text] of lines.entries())
      frame.captions.place(lettering.words(text), vec(left, bottom - (line + 1) * 32 * textScale));
  }

  private botSeats(): Seat[] {
    return this.runner.party.seats.filter((seat) => this.runner.pilotOf(seat));
  }
}

function drawSmells({ layers }: Frame, { terrain, scent, stink }: Smells): void {
  for (const spot of terrain.spots) {
    for (const [strength, tint] of [
      [stink.at(spot) * 2, 0xb000d0],
      [scent.at(spot), 0x20ff40],
    ] as const) {
      if (strength > 0) layers.aims.draw(DISC, spot, { scale: Math.sqrt(Math.min(strength, 4)), tint, alpha: 0.7 });
    }
  }
}
