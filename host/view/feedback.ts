import { advance, distance, mix, type Vec, vec } from "../../shared/math/vec.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { type Cue, cuesFor } from "./cues.ts";
import type { FieldLook } from "./field-look.ts";
import { above, atAngle, type Frame } from "./frame.ts";
import { COIN, GLARE, HOOP, RING, SCRAP } from "./looks/marks.ts";
import { tintOf } from "./paper/palette.ts";

const LIFE_TICKS: Record<Cue["kind"], number> = {
  word: ticks(1.1),
  ring: ticks(0.4),
  wave: ticks(1.4),
  flash: ticks(0.6),
  burst: ticks(0.55),
  stream: ticks(0.8),
  shake: ticks(0.25),
};
const SAME_PLACE = 70;
const SHAKE_REACH = 7;

interface Shown {
  readonly cue: Cue;
  readonly at: Vec;
  readonly tick: number;
}

const REPEAT_TICKS = ticks(1);

const repeatKeyOf = (cue: Cue): string | null =>
  cue.kind === "word" ? cue.text : cue.kind === "wave" ? cue.colour : null;

const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** Shows events as words, rings and scraps of paper. They age by ticks, so they wait during a pause. */
export class Feedback {
  private game: Game | null = null;
  private shown: Shown[] = [];

  notice(game: Game, events: readonly GameEvent[], modeCues: FieldLook["cues"]): void {
    const { tick } = game.world;
    this.shown = game === this.game ? this.shown.filter((item) => tick - item.tick < LIFE_TICKS[item.cue.kind]) : [];
    this.game = game;
    for (const event of events) {
      const cues = event.type === "happened" ? (modeCues[event.what]?.(event, game) ?? []) : cuesFor(game, event);
      for (const cue of cues) {
        // Mashing the button would otherwise pile up one refusal, and a swarm one alarm.
        const isRepeat = (other: Shown): boolean =>
          tick - other.tick < REPEAT_TICKS &&
          distance(other.at, event.at) < SAME_PLACE &&
          repeatKeyOf(other.cue) === repeatKeyOf(cue);
        const mayRepeat = (event.type !== "refused" && event.type !== "happened") || !repeatKeyOf(cue);
        if (mayRepeat || !this.shown.some(isRepeat)) this.shown.push({ cue, at: event.at, tick });
      }
    }
  }

  /** Draws what is showing, and returns how far the whole field is shaken. */
  draw(frame: Frame): Vec {
    const { game, blend, isCalm } = frame;
    let shake = vec(0, 0);
    for (const { cue, at, tick } of game === this.game ? this.shown : []) {
      const age = (game.world.tick - tick + blend) / LIFE_TICKS[cue.kind];
      if (age >= 1) continue;
      if (cue.kind !== "shake") drawCue(frame, cue, at, age);
      else if (!isCalm) shake = advance(vec(0, 0), atAngle(age * 40), SHAKE_REACH * (1 - age));
    }
    return shake;
  }
}

function drawCue(
  { layers, lettering, captions, textScale, isCalm }: Frame,
  cue: Exclude<Cue, { kind: "shake" }>,
  at: Vec,
  age: number,
): void {
  const tint = tintOf(cue.colour);
  switch (cue.kind) {
    case "word":
      captions.place(lettering.words(cue.text, cue.colour), above(at, (75 + 30 * easeOut(age)) * textScale), {
        size: cue.size,
        alpha: Math.min(1, 4 * (1 - age)),
      });
      return;
    case "ring":
      layers.aims.draw(RING, at, {
        scale: (cue.radius * (cue.inwards ? 1 - easeOut(age) : easeOut(age))) / RING.radius,
        tint,
        alpha: 1 - age,
      });
      return;
    case "wave":
      for (const lag of [0, 0.12, 0.24]) {
        if (age > lag)
          layers.weather.draw(HOOP, at, {
            scale: (cue.radius * (age - lag)) / HOOP.radius,
            tint,
            alpha: 1 - age * age,
          });
      }
      return;
    case "flash":
      if (!isCalm)
        layers.weather.draw(GLARE, at, {
          scale: (cue.radius * easeOut(age)) / GLARE.radius,
          tint,
          alpha: 0.7 * (1 - age),
        });
      return;
    case "burst":
      for (let scrap = 0; scrap < cue.count; scrap++) {
        const angle = at.x + scrap * 2.4;
        const flung = advance(at, atAngle(angle), (45 + 18 * (scrap % 3)) * easeOut(age));
        layers.tags.draw(SCRAP, above(flung, -50 * age * age), {
          scale: 1 - age * age,
          rotation: angle + age * 6,
          tint,
        });
      }
      return;
    case "stream":
      for (let point = 0; point < cue.count; point++) {
        const share = age * 2 - point / cue.count;
        if (share <= 0 || share >= 1) continue;
        const arc = advance(
          mix(cue.from, at, share),
          atAngle(-Math.PI / 2 + (point - cue.count / 2) * 0.35),
          130 * Math.sin(share * Math.PI),
        );
        layers.tags.draw(COIN, arc, { scale: textScale });
      }
  }
}
