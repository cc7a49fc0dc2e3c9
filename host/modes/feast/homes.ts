import { say } from "../../../shared/browser/say.ts";
import { boxAround } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { distanceToSegment } from "../../../shared/math/segment.ts";
import type { Vec } from "../../../shared/math/vec.ts";
import { add, subtract, vec } from "../../../shared/math/vec.ts";
import { catchUpFactorOf, catchUpFor } from "../../../shared/modes/feast/finale.ts";
import { homeOf } from "../../../shared/modes/feast/homes.ts";
import { type Feast, type FeastGame, membersOf, type Team } from "../../../shared/modes/feast/state.ts";
import { progressOf, targetOf } from "../../../shared/modes/feast/targets.ts";
import { feastTuning } from "../../../shared/modes/feast/tuning.ts";
import { isAlive, radiusOf } from "../../../shared/sim/creatures/body.ts";
import { creaturesOf } from "../../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../../shared/sim/tuning.ts";
import type { Creature } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import type { Frame } from "../../view/frame.ts";
import { above, pulse, shownAt } from "../../view/frame.ts";
import { LETTER_SIZE } from "../../view/lettering.ts";
import { drawDial } from "../../view/meters.ts";
import { fontOf, GOOD, INK, teamTint } from "../../view/paper/palette.ts";
import { memoize, picture } from "../../view/paper/picture.ts";
import { oval, shape, starburst, stroke } from "../../view/paper/strokes.ts";
import { homePicture } from "../../view/scenery/props.ts";

const { safeRadius } = feastTuning.home;
const RING_RADIUS = 54;
/** A nameplate is gone when a creature is this many of its radii away. */
const CLEAR_RADII = 2;
/** With more teams than this the scoreboard has no room for names, and the homes carry them. */
export const MOST_NAMED_ON_SCOREBOARD = 6;

const SAFE_CIRCLE = picture(safeRadius * 2 + 8, safeRadius * 2 + 8, (pen) => {
  shape(pen, oval(0, 0, safeRadius), "#ffffff30", 0);
  pen.setLineDash([2, 16]);
  stroke(pen, oval(0, 0, safeRadius), "#fff", 7);
});

export const factorBadge = memoize((factor: number) =>
  picture(92, 92, (pen) => {
    shape(pen, starburst(12, 42, 33), GOOD);
    Object.assign(pen, { font: fontOf(40), textAlign: "center", fillStyle: INK });
    pen.fillText(say(msg("feast.field.times", { factor })), 0, 14);
  }),
);

export function drawHomes(frame: Frame, { world }: FeastGame): void {
  const { layers, textScale } = frame;
  for (const team of world.mode.teams) {
    const home = homeOf(world, team);
    layers.ground.draw(SAFE_CIRCLE, home, { tint: teamTint(team.id) });
    layers.fixtures.draw(homePicture(team.id), home, { scale: 0.87 });
    drawDial(layers.fixtures, home, RING_RADIUS, progressOf(team), teamTint(team.id));
    drawNameplate(frame, world, team, above(home, -RING_RADIUS - 20 * textScale));
    for (const { locomotion } of membersOf(world, team)) {
      if (locomotion.kind !== "dead") continue;
      const number = Math.ceil(tuning.spider.respawnSeconds - (world.tick - locomotion.diedAt) / ticks(1));
      frame.captions.place(frame.lettering.words(msg("number", { number })), home, { size: 1.5 });
    }
    if (catchUpFor(world, team, 1) > 0)
      layers.fixtures.draw(factorBadge(catchUpFactorOf(world, team)), add(home, vec(RING_RADIUS, -RING_RADIUS / 3)), {
        scale: textScale * (0.85 + 0.12 * pulse(frame, 1.5)),
      });
  }
}

/** It fades as a creature comes near, because it must neither cover one nor jump about to dodge it. */
function drawNameplate(frame: Frame, world: Feast, team: Team, top: Vec): void {
  const { game, layers, lettering, captions, textScale, seatOf } = frame;
  const members = membersOf(world, team);
  const isNamedHere =
    world.mode.teams.length > MOST_NAMED_ON_SCOREBOARD && members.length <= 2 && !members.some(frame.showsName);
  const lines = [
    lettering.words(msg("feast.score", { banked: team.banked, target: targetOf(team) })),
    ...members.flatMap(({ player }) => {
      const name = isNamedHere && seatOf(player)?.name;
      return name ? lettering.words(name) : [];
    }),
  ];
  const leading = LETTER_SIZE * 1.1 * textScale;
  // A home near the bottom has no room for it underneath.
  const isUnder = top.y + lines.length * leading < world.web.frame.bottom + leading / 2;
  const first = isUnder ? top : above(homeOf(world, team), RING_RADIUS + (lines.length + 0.8) * leading);
  for (const [row, words] of lines.entries()) {
    const at = captions.inBounds(words, above(first, -row * leading));
    const half = vec((words.width * textScale) / 2, 0);
    const gapTo = (creature: Creature): number =>
      distanceToSegment(subtract(at, half), add(at, half), shownAt(frame, creature)) / radiusOf(game, creature);
    const alpha = clamp(Math.min(...creaturesOf(world).filter(isAlive).map(gapTo)) - CLEAR_RADII, 0, 0.5) * 2;
    if (alpha === 0) continue;
    layers.fixtures.draw(words, at, { scale: textScale, alpha });
    captions.keepClear(boxAround(subtract(at, half), add(at, half), 8 * textScale));
  }
}
