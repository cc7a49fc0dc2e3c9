// The star plays as Feast's bots do, by scent and stink, on an open field. All that it gives is a stick and a button.

import { heading } from "../../math/angle.ts";
import { Grid } from "../../math/grid.ts";
import { boxAround, clampInto, depthInside, heightOf, pointIn, widthOf } from "../../math/rect.ts";
import { highest, lowest } from "../../math/scalar.ts";
import { type Cloud, cloudAt, type Sample, SmellMap } from "../../math/smell-map.ts";
import { add, advance, distance, scale, subtract, type Vec, vec, ZERO } from "../../math/vec.ts";
import { type Command, isHeld, pressed, released } from "../../protocol/command.ts";
import { ticks } from "../../sim/tuning.ts";
import { moodOf } from "./mood.ts";
import { directorOf, directorsOf, FLIGHT_ROOM, type Show } from "./state.ts";
import { showTuning } from "./tuning.ts";
import { placeOf } from "./wave-bugs.ts";

const { star: STAR, bullet: BULLET, stage } = showTuning;
export const DECIDE_TICKS = ticks(0.1);
const SPACING = 36;
/** How far ahead a path stinks, and in how many pieces, each fainter than the last. */
const FORESIGHT = { seconds: 0.9, pieces: 3 };
/** The star ignores whatever is further off than this, which could not arrive in time to matter. */
const ATTENTION = 420;
const STINK_MARGIN = 52;
const PART_STINK = { radius: 200, strength: 0.8 };
/** The star flies this far between two decisions. */
const STEP = STAR.speed * 0.1;
const WAYS = Array.from({ length: 12 }, (_, way) => heading(30 * way));
/** With no way out that stinks less than this, it bombs. */
const DESPERATE = 0.72;
/** A scent this far off is half as tempting. */
const FAR = 1600;
/** It does not follow pollen this near the edge of the stage, or it would live beside a flower. */
const SHY_OF_WINGS = 200;

const COLUMNS = Math.floor(widthOf(FLIGHT_ROOM) / SPACING) + 1;
const ROWS = Math.floor(heightOf(FLIGHT_ROOM) / SPACING) + 1;
const SAMPLES: Sample[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
  const { x, y } = pointIn(FLIGHT_ROOM, (index % COLUMNS) / (COLUMNS - 1), Math.floor(index / COLUMNS) / (ROWS - 1));
  return { x, y, index };
});
const GRID = new Grid<Sample>(FLIGHT_ROOM, 3 * SPACING);
for (const sample of SAMPLES) GRID.insert(sample, boxAround(sample, sample, 0));

function sampleAt(point: Vec): Sample {
  const { x, y } = subtract(clampInto(FLIGHT_ROOM, point), pointIn(FLIGHT_ROOM, 0, 0));
  const column = Math.round((x / widthOf(FLIGHT_ROOM)) * (COLUMNS - 1));
  return SAMPLES[Math.round((y / heightOf(FLIGHT_ROOM)) * (ROWS - 1)) * COLUMNS + column] as Sample;
}

export function nextStarCommand(world: Show, last: Command): Command {
  const { star } = world.mode;
  const [scent, stink] = [smell(scentsOf(world)), smell(stinksOf(world))];
  const { position, persona } = star;
  const stinkOf = (way: Vec): number =>
    Math.max(
      stink.at(sampleAt(advance(position, way, STEP))),
      0.7 * stink.at(sampleAt(advance(position, way, 2 * STEP))),
    );
  const ways = [ZERO, ...WAYS];
  const safe = ways.filter((way) => stinkOf(way) <= persona.stinkTolerance);

  const appeal = (sample: Sample): number =>
    stink.at(sample) > persona.stinkTolerance ? 0 : scent.at(sample) / (1 + distance(sample, position) / FAR);
  const goal = highest(SAMPLES, appeal) ?? position;
  // Escaping stink comes before all else.
  const way = lowest(safe, (other) => distance(advance(position, other, STEP), goal)) ?? lowest(ways, stinkOf) ?? ZERO;
  const isCornered = stinkOf(way) > DESPERATE;
  // The second tap looks just like the first, so it is the bomb's going off that ends the tapping.
  const mayBomb = star.bombs > 0 && world.tick >= star.mayBombAt;
  return button(
    { ...last, ...scale(way, vigourOf(world)) },
    mayBomb && (isCornered || hasJustTapped(world)),
    hasTargets(world) && vigourOf(world) > 0,
  );
}

function smell(clouds: readonly Cloud[]): SmellMap {
  const map = new SmellMap(SAMPLES.length, GRID);
  for (const cloud of clouds) map.spread(cloud);
  return map;
}

const hasTargets = (world: Show): boolean =>
  world.mode.boss !== null || world.mode.waveBugs.length > 0 || world.tick < world.mode.star.pressedAt + ticks(1);

/** It tapped at its last decision. It takes a second tap to bomb. */
const hasJustTapped = ({ tick, mode: { star } }: Show): boolean =>
  !isHeld(star.command) && tick - star.pressedAt <= DECIDE_TICKS;

/** It holds the button to fire, and taps it to bomb. */
function button(last: Command, wantsBomb: boolean, wantsFire: boolean): Command {
  if (wantsBomb) return released(pressed(released(last)));
  return wantsFire ? pressed(last) : released(last);
}

/** In the cold open it flags until it cannot move or fire, so that even a lone player kills it in time. */
const vigourOf = ({ mode, tick }: Show): number =>
  mode.isDebut ? Math.max(0, 1 - tick / ticks(showTuning.coldOpen.flaggingSeconds)) : 1;

function slownessOf({ mode, tick }: Show): number {
  if (mode.isDebut) return tick / ticks(showTuning.coldOpen.tiringSeconds);
  return moodOf(mode) === "overwhelmed" ? STAR.panicFactor : 1;
}

/** Bullets, their coming paths and beams stink, once the star has had time to notice them. */
function stinksOf(world: Show): Cloud[] {
  const { mode, tick } = world;
  const { position, persona } = mode.star;
  const noticedBy = tick - ticks(persona.reactionSeconds * slownessOf(world));
  const trail = (placeAfter: (seconds: number) => Vec, radius: number): Cloud[] =>
    Array.from({ length: FORESIGHT.pieces }, (_, piece) => ({
      from: placeAfter((FORESIGHT.seconds * piece) / FORESIGHT.pieces),
      to: placeAfter((FORESIGHT.seconds * (piece + 1)) / FORESIGHT.pieces),
      radius: radius + STINK_MARGIN,
      strength: 1 - (0.6 * piece) / FORESIGHT.pieces,
    }));
  const isNear = (point: Vec): boolean => distance(point, position) < ATTENTION;
  return [
    ...mode.bullets
      .filter((bullet) => bullet.firedAt <= noticedBy && isNear(bullet))
      .flatMap((bullet) =>
        trail((seconds) => advance(bullet, bullet.direction, BULLET.speed * seconds), BULLET.radius),
      ),
    ...mode.beams
      .filter(({ chargedAt }) => chargedAt <= noticedBy)
      .map((beam) => ({
        from: beam,
        to: vec(beam.x, stage.bottom),
        radius: showTuning.beam.halfWidth + 1.5 * STINK_MARGIN,
        strength: 1,
      })),
    ...(mode.boss?.parts ?? []).map(({ position: at }) => cloudAt(at, PART_STINK.radius, PART_STINK.strength)),
  ];
}

/** The star is drawn to places under bugs, to pickups, to pollen and to its comfort zone. Some stars are drawn to bullets too. */
function scentsOf(world: Show): Cloud[] {
  const { mode } = world;
  const {
    position,
    persona: { tastes, comfortZone },
  } = mode.star;
  const home = pointIn(stage, comfortZone.x, comfortZone.y);
  const atEase = (point: Vec): number => 0.6 + 0.4 * Math.max(0, 1 - distance(point, home) / (2 * comfortZone.radius));
  const spot = (at: Vec, radius: number, strength: number): Cloud => cloudAt(at, radius, strength * atEase(at));
  // Of all the places under a bug, it likes best the one at the height of its comfort zone.
  const under = ({ x, y }: Vec): Cloud[] => {
    const best = vec(x, Math.min(FLIGHT_ROOM.bottom, Math.max(y + 190, home.y)));
    const lane = { from: vec(x, y + 150), to: vec(x, stage.bottom), radius: 70, strength: tastes.kills * atEase(best) };
    return y + 150 < FLIGHT_ROOM.bottom ? [lane, spot(best, 110, 1.5 * tastes.kills)] : [];
  };
  const flightTicks = ({ y }: Vec): number => ticks(Math.max(0, position.y - y) / STAR.shotSpeed + 0.15);
  return [
    spot(home, comfortZone.radius, comfortZone.scent),
    ...mode.waveBugs.flatMap((bug) => under(placeOf(world, bug, flightTicks(bug)))),
    ...(mode.boss ? under(add(mode.boss.position, vec(0, 120))) : []).map((cloud) => ({
      ...cloud,
      strength: 2.5 * cloud.strength,
    })),
    ...mode.pickups.map((pickup) => spot(add(pickup, vec(0, 40)), 110, 2.2)),
    ...directorsOf(world)
      .filter((spider) => directorOf(world, spider).hasPollen && depthInside(stage, spider.position) > SHY_OF_WINGS)
      .map((spider) => spot(spider.position, 110, tastes.pollen)),
    ...(tastes.grazes > 0 ? mode.bullets : [])
      .filter((bullet) => !bullet.isGrazed && distance(bullet, position) < ATTENTION)
      .map((bullet) => spot(advance(bullet, bullet.direction, 90), 130, 2.4 * tastes.grazes)),
  ];
}
