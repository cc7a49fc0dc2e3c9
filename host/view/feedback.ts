import { lowest } from "../../shared/math/scalar.ts";
import { advance, distance, type Vec, ZERO } from "../../shared/math/vec.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { type Cue, cuesFor, lastMomentIn, WINNING_CUES } from "./cues.ts";
import type { FieldLook } from "./field-look.ts";
import { above, atAngle, easeOut, type Frame, isBusy, isCrowd } from "./frame.ts";
import { GLARE, HOOP, RING, SCRAP } from "./looks/marks.ts";
import { PAPER, tintOf } from "./paper/palette.ts";

const LIFE_SECONDS = { word: 1.1, ring: 0.4, wave: 1.4, flash: 0.6, burst: 0.55, shake: 0.35 };
const SAME_PLACE = 70;
/** More words than this at once are a heap that nobody reads. */
const MOST_WORDS = 3;
/** In a crowd something happens all the time, so only words of this size are shown. */
const BIG_NEWS = 1.6;
const SHAKE_REACH = 10;
const REPEAT_TICKS = ticks(1);
/** A wave or a flash wider than this takes over the screen, as a shake does. */
const WHOLE_SCREEN_RADIUS = 800;
const WHOLE_SCREEN_EVERY_TICKS = ticks(20);

interface Shown {
  readonly cue: Cue;
  readonly at: Vec;
  readonly since: number;
  /** Whose news it is, if anybody's. */
  readonly player: PlayerId | null;
}

const lifeOf = (cue: Cue): number => ticks(cue.kind === "animation" ? cue.seconds : LIFE_SECONDS[cue.kind]);

const takesOverScreen = (cue: Cue): boolean =>
  cue.kind === "shake" || ("radius" in cue && cue.radius > WHOLE_SCREEN_RADIUS);

function isWorthShowing({ world }: Game, cue: Cue): boolean {
  // On a busy field, plain scraps are only specks that belong to nothing.
  if (cue.kind === "burst") return cue.colour !== PAPER || !isBusy(world);
  return cue.kind !== "word" || cue.size >= BIG_NEWS || !isCrowd(world);
}

const repeatKeyOf = (cue: Cue): string | null =>
  cue.kind === "word" ? cue.text : cue.kind === "wave" ? cue.colour : null;

function playerIn({ world }: Game, event: GameEvent): PlayerId | null {
  if ("player" in event) return event.player;
  const creature = event.type === "points" ? event.creature : event.type === "ate" ? event.eater : null;
  return world.spiders.find(({ id }) => id === creature)?.player ?? null;
}

/** Shows events as words, rings and scraps of paper. They age by the ticks that it is told of, so they wait during a pause. */
export class Feedback {
  private game: Game | null = null;
  private ticks = 0;
  private shown: Shown[] = [];
  private screenTakenAt = -Infinity;

  /** Call once a tick. */
  notice(game: Game, events: readonly GameEvent[], modeCues: FieldLook["cues"]): void {
    this.ticks++;
    this.shown = this.shown.filter(({ cue, since }) => game === this.game && this.ticks - since < lifeOf(cue));
    this.game = game;
    for (const event of events) {
      const cues = event.type === "happened" ? (modeCues[event.what]?.(event, game) ?? []) : cuesFor(game, event);
      for (const cue of cues.filter((each) => isWorthShowing(game, each)))
        this.show({ cue, at: event.at, since: this.ticks, player: playerIn(game, event) });
    }
    const last = game.world.outcome?.winners.length ? lastMomentIn(events) : undefined;
    if (last) for (const cue of WINNING_CUES) this.show({ cue, at: last, since: this.ticks, player: null });
  }

  /** Draws what is showing, and returns how far the whole field is shaken. */
  draw(frame: Frame): Vec {
    const { game, blend, isCalm } = frame;
    let shake = ZERO;
    for (const { cue, at, since } of game === this.game ? this.shown : []) {
      const age = (this.ticks - since + blend) / lifeOf(cue);
      if (age >= 1) continue;
      if (cue.kind === "animation") cue.draw(frame, at, age);
      else if (cue.kind !== "shake") drawCue(frame, cue, at, age);
      else if (!isCalm) shake = advance(ZERO, atAngle(age * 40), SHAKE_REACH * (1 - age));
    }
    return shake;
  }

  private show(item: Shown): void {
    const { cue, at, since, player } = item;
    // Mashing the button would otherwise pile up one refusal, and a swarm one alarm.
    const isRepeat = (other: Shown): boolean =>
      since - other.since < REPEAT_TICKS &&
      distance(other.at, at) < SAME_PLACE &&
      repeatKeyOf(other.cue) === repeatKeyOf(cue);
    if (repeatKeyOf(cue) && this.shown.some(isRepeat)) return;
    if (takesOverScreen(cue)) {
      if (since > this.screenTakenAt && since < this.screenTakenAt + WHOLE_SCREEN_EVERY_TICKS) return;
      this.screenTakenAt = since;
    }
    // A player has one word at a time. Bigger news keeps its place for half of its life.
    const rival =
      cue.kind === "word" &&
      player !== null &&
      this.shown.find((other) => other.cue.kind === "word" && other.player === player);
    if (rival && rival.cue.kind === "word" && rival.cue.size > cue.size && since - rival.since < lifeOf(cue) / 2)
      return;
    this.shown = [...this.shown.filter((other) => other !== rival), item];
    const words = this.shown.flatMap((each) => (each.cue.kind === "word" ? { each, size: each.cue.size } : []));
    const least = words.length > MOST_WORDS && lowest(words, ({ size }) => size);
    if (least) this.shown = this.shown.filter((each) => each !== least.each);
  }
}

function drawCue(
  { layers, lettering, captions, textScale, isCalm }: Frame,
  cue: Exclude<Cue, { kind: "shake" | "animation" }>,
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
  }
}
