import { advance, distance, mix, subtract, towards, type Vec, vec } from "../../../shared/math/vec.ts";
import { isCaught, isWasp, type Scissors, type SnipGame } from "../../../shared/modes/snip/state.ts";
import { hasScissors, victimOf } from "../../../shared/modes/snip/wasps.ts";
import type { Spider, Strand } from "../../../shared/sim/world.ts";
import { msg } from "../../../shared/words/message.ts";
import { above, angleOf, easeOut, type Frame, fadeSince, pulse, shownAt } from "../../view/frame.ts";
import { SKULL_BADGE } from "../../view/looks/marks.ts";
import { JAG, scissorHalf, WASP_TAIL, WASP_WING } from "./art.ts";

/** In radians, of each blade. */
const GAPE = { wide: 0.72, last: 0.46, carried: 0.16, eager: 0.5 };
/** From the pivot to whoever is between the blades. */
const JAW_DEPTH = 100;
const OPENING_SECONDS = 0.12;
const SHUT_SECONDS = 0.3;
const CARRIED = { size: 0.52, reach: 84 };

export function drawField(frame: Frame, { world }: SnipGame): void {
  const { captions, lettering, creatureScale } = frame;
  for (const strand of world.web.strands.values()) if (strand.fuse) drawDoomed(frame, strand);
  for (const scissors of world.mode.scissors) drawCutting(frame, scissors);
  for (const spider of world.spiders) {
    if (isWasp(spider)) drawWasp(frame, spider, hasScissors(world, spider), victimOf(world, spider));
    if (isCaught(world, spider))
      captions.place(lettering.words(msg("snip.field.jump")), above(shownAt(frame, spider), 85 * creatureScale), {
        size: 1.4,
      });
  }
}

function drawDoomed({ layers, silk, creatureScale }: Frame, strand: Strand): void {
  const count = Math.max(1, Math.round(strand.length / JAG.length));
  for (let jag = 0; jag < count; jag++) {
    const [from, to] = [silk.pointOn(strand, jag / count), silk.pointOn(strand, (jag + 1) / count)];
    layers.markings.draw(JAG, mix(from, to, 0.5), {
      scale: distance(from, to) / JAG.length,
      scaleY: creatureScale,
      rotation: angleOf(subtract(to, from)),
    });
  }
}

interface Pair {
  readonly pivot: Vec;
  readonly way: Vec;
  readonly gape: number;
  readonly scale: number;
  readonly team: string | null;
}

/** They lie under the spiders, since whoever is between the blades most needs to be seen. */
function drawPair({ layers }: Frame, { pivot, way, gape, scale, team }: Pair): void {
  for (const side of [1, -1])
    layers.aims.draw(scissorHalf(team), pivot, { scale, scaleY: side * scale, rotation: angleOf(way) - side * gape });
  layers.aims.draw(SKULL_BADGE, pivot, { scale: 1.35 * scale });
}

/** They spring open, close in with a tremble, and snap. */
function drawCutting(frame: Frame, { at, way, wasp, openedAt, snapsAt }: Scissors): void {
  const progress = (frame.game.world.tick - openedAt) / (snapsAt - openedAt);
  const isOpen = progress < 1;
  const presence = isOpen
    ? easeOut(1 - fadeSince(frame, openedAt, OPENING_SECONDS))
    : Math.min(1, 3 * fadeSince(frame, snapsAt, SHUT_SECONDS));
  if (presence === 0) return;
  drawPair(frame, {
    pivot: advance(at, way, -JAW_DEPTH * frame.creatureScale),
    way,
    gape: isOpen ? GAPE.wide + progress * (GAPE.last - GAPE.wide + 0.1 * pulse(frame, 7)) : 0,
    scale: frame.creatureScale * presence,
    team: wasp?.team ?? null,
  });
}

/** Its scissors clack at a friend who is in reach, which says when to press. */
function drawWasp(frame: Frame, wasp: Spider, isArmed: boolean, victim: Spider | undefined): void {
  const { layers, creatureScale: scale } = frame;
  const at = shownAt(frame, wasp);
  const beat = 0.3 * pulse(frame, 9) - 0.1;
  for (const side of [1, -1])
    layers.bugs.draw(WASP_WING, at, { scale: side * scale, scaleY: scale, rotation: side * beat });
  layers.bugs.draw(WASP_TAIL, at, { scale, rotation: 0.45 * wasp.facing.x });
  if (!isArmed) return;
  const way = victim ? towards(wasp.position, victim.position) : vec(wasp.facing.x < 0 ? -1 : 1, 0);
  drawPair(frame, {
    pivot: advance(at, way, CARRIED.reach * scale),
    way,
    gape: GAPE.carried + (victim ? GAPE.eager * pulse(frame, 5) : GAPE.carried),
    scale: CARRIED.size * scale,
    team: wasp.team,
  });
}
