import { distance } from "../../shared/math/vec.ts";
import type { EngineEvent, GameEvent, Happening } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { CreatureId } from "../../shared/sim/ids.ts";
import { silkNamed } from "../../shared/sim/lookup.ts";
import { flute, harp, marimba, reed } from "./instruments.ts";
import type { Key } from "./music/key.ts";
import { phrase } from "./phrase.ts";
import type { Tone } from "./tone.ts";
import { PRIORITY, type Voice } from "./voices.ts";

export interface SoundEffect extends Voice {
  readonly tones: readonly Tone[];
  /** It is in the tune's key, so its pitch must not be varied. */
  readonly isInKey?: boolean;
}

/** The sound of each of a mode's happenings, in the tune's key. */
export type ModeSounds<Happened extends Happening = Happening> = Readonly<
  Record<Happened["what"], SoundMaker<Happened>["make"]>
>;

/** It is a method, so that one mode's table can stand among the others'. */
interface SoundMaker<Happened> {
  make(key: Key, event: Happened): Omit<SoundEffect, "kind"> | null;
}

const BUGS_ALONE = { level: 0.3, gapFactor: 3 };

const BOING: Tone[] = [
  { wave: "triangle", hz: [190, 430, 560], seconds: 0.3, gain: 0.5, held: 0.25, vibrato: { hz: 24, cents: 170 } },
];
const UH_UH: Tone[] = [
  { wave: "square", hz: [233, 220], seconds: 0.08, gain: 0.2, held: 0.6, cutoffHz: [900] },
  { wave: "square", hz: [185, 170], seconds: 0.12, gain: 0.2, held: 0.6, cutoffHz: [800], delay: 0.1 },
];
const PLOP: Tone[] = [
  { wave: "triangle", hz: [380, 150], seconds: 0.11, gain: 0.55 },
  { wave: "noise", hz: [1400], seconds: 0.04, gain: 0.35 },
];
const BONK: Tone[] = [
  { wave: "triangle", hz: [520, 260, 230], seconds: 0.22, gain: 0.6, vibrato: { hz: 17, cents: 130 } },
];
const GULP: Tone[] = [
  { wave: "noise", hz: [2200, 900], seconds: 0.05, gain: 0.8 },
  { wave: "triangle", hz: [520, 170], seconds: 0.09, gain: 0.65, held: 0.5 },
  { wave: "sine", hz: [200, 640], seconds: 0.12, gain: 0.65, held: 0.4, delay: 0.1 },
];
const TURNABOUT: Tone[] = [
  ...GULP,
  { wave: "square", hz: [900, 300, 1400], seconds: 0.35, gain: 0.2, held: 0.6, cutoffHz: [2500], delay: 0.15 },
];
/** Both pips are delayed, to follow the gulp that usually causes them. */
const PIP_UP: Tone[] = [{ wave: "sine", hz: [1000, 1500], seconds: 0.09, gain: 0.25, held: 0.3, delay: 0.2 }];
const PIP_DOWN: Tone[] = [{ wave: "triangle", hz: [700, 380], seconds: 0.15, gain: 0.3, held: 0.3, delay: 0.2 }];
const PHEW: Tone[] = [
  { wave: "sine", hz: [1100, 1900, 1500, 900], seconds: 0.32, gain: 0.2, attackSeconds: 0.03, held: 0.6 },
  { wave: "noise", hz: [2500, 1200], seconds: 0.3, gain: 0.35, attackSeconds: 0.06 },
];
const SAD_SLIDE: Tone[] = [
  {
    wave: "triangle",
    hz: [1050, 820, 500, 210],
    seconds: 0.8,
    gain: 0.48,
    attackSeconds: 0.02,
    held: 0.75,
    vibrato: { hz: 8, cents: 55 },
  },
  { wave: "sine", hz: [190, 70], seconds: 0.16, gain: 0.6, delay: 0.78 },
];
const SQUELCH: Tone[] = [
  { wave: "noise", hz: [500, 2600], seconds: 0.12, gain: 0.8, attackSeconds: 0.02 },
  {
    wave: "sawtooth",
    hz: [330, 260],
    seconds: 0.22,
    gain: 0.4,
    held: 0.4,
    cutoffHz: [1800, 500],
    vibrato: { hz: 32, cents: 260 },
  },
];
const FLUTTER: Tone[] = [
  { wave: "triangle", hz: [500, 1100], seconds: 0.28, gain: 0.4, attackSeconds: 0.04, vibrato: { hz: 30, cents: 200 } },
];
const TWANG: Tone[] = [
  { wave: "noise", hz: [4200], seconds: 0.03, gain: 0.7 },
  {
    wave: "sawtooth",
    hz: [260, 175, 165, 160],
    seconds: 0.45,
    gain: 0.55,
    cutoffHz: [4200, 400],
    vibrato: { hz: 13, cents: 70 },
  },
];
const whoosh = (from: number, to: number): Tone[] => [
  { wave: "noise", hz: [from * 4, to * 4], seconds: 0.32, gain: 1, attackSeconds: 0.05, held: 0.3 },
  { wave: "sine", hz: [from, to], seconds: 0.3, gain: 0.35, attackSeconds: 0.03 },
];

function soundOf(game: Game, event: EngineEvent, key: Key): Omit<SoundEffect, "kind"> {
  const { background, routine, notable, vital } = PRIORITY;
  switch (event.type) {
    case "jumped":
      return { priority: routine, gapSeconds: 0.16, tones: BOING };
    case "refused":
      return { priority: routine, gapSeconds: 0.3, tones: UH_UH };
    case "landed":
      return { priority: routine, gapSeconds: 0.24, tones: event.asPlanned ? PLOP : BONK };
    case "points":
      return event.cause === "close-call"
        ? { priority: notable, gapSeconds: 0.25, tones: PHEW }
        : { priority: routine, gapSeconds: 0.35, tones: event.change > 0 ? PIP_UP : PIP_DOWN };
    case "ate":
      return { priority: notable, gapSeconds: 0.1, tones: event.reversed ? TURNABOUT : GULP };
    case "died":
      return { priority: vital, gapSeconds: 0.2, tones: SAD_SLIDE };
    case "bumped": {
      const tones = phrase(key, marimba, [5, 1, 8], { gain: 0.45, stepSeconds: 0.06 });
      return { priority: notable, gapSeconds: 0.3, tones, isInKey: true };
    }
    case "returned": {
      const tones = phrase(key, marimba, [1, 5, 8], { gain: 0.35, stepSeconds: 0.08 });
      return { priority: notable, gapSeconds: 0.3, tones, isInKey: true };
    }
    case "powered": {
      const tones = silkNamed(game, event.silk).harms
        ? phrase(key, reed, [5, 3, 1, -2], { gain: 0.65, stepSeconds: 0.06, lastSeconds: 0.15 })
        : phrase(key, flute, [5, 8, 10, 12], { gain: 0.65, stepSeconds: 0.05, lastSeconds: 0.15 });
      return { priority: routine, gapSeconds: 0.35, tones, isInKey: true };
    }
    case "stuck":
      return { priority: routine, gapSeconds: 0.25, tones: SQUELCH };
    case "reeled":
    case "left":
      return { priority: background, gapSeconds: 0.3, tones: FLUTTER };
    case "cut":
      return { priority: notable, gapSeconds: 0.3, tones: TWANG };
    case "mended": {
      const tones = phrase(key, harp, [-2, 1], { gain: 0.2, stepSeconds: 0.06 });
      return { priority: background, gapSeconds: 0.5, tones, isInKey: true };
    }
    case "introduced": {
      const tones = phrase(key, reed, [-2, -2, 1], { gain: 0.8, stepSeconds: 0.11, lastSeconds: 0.35 });
      return { priority: vital, gapSeconds: 1, tones, isInKey: true };
    }
    case "shoved":
      return { priority: routine, gapSeconds: 0.25, tones: event.inwards ? whoosh(130, 520) : whoosh(520, 130) };
  }
}

function isAboutBugsAlone({ world: { spiders } }: Game, event: GameEvent): boolean {
  const isBug = (creature: CreatureId): boolean => spiders.every(({ id }) => id !== creature);
  switch (event.type) {
    case "ate":
      return isBug(event.eater) && isBug(event.prey);
    case "points":
      return isBug(event.creature);
    case "shoved":
      return spiders.every(({ position }) => distance(position, event.at) > event.radius);
    default:
      return event.type === "left";
  }
}

export function effectOf(game: Game, event: EngineEvent, key: Key): SoundEffect {
  const sound = soundOf(game, event, key);
  if (!isAboutBugsAlone(game, event)) return { ...sound, kind: event.type };
  return {
    ...sound,
    // A kind of its own, so that a bug's meal never takes the place of a spider's.
    kind: `bug ${event.type}`,
    priority: PRIORITY.background,
    gapSeconds: sound.gapSeconds * BUGS_ALONE.gapFactor,
    tones: sound.tones.map((tone) => ({ ...tone, gain: tone.gain * BUGS_ALONE.level })),
  };
}
