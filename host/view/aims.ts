import { advance, distance, mix, towards, type Vec } from "../../shared/math/vec.ts";
import { radiusOf } from "../../shared/sim/creatures/body.ts";
import { type JumpVerdict, planJump } from "../../shared/sim/creatures/plan-jump.ts";
import { aimOf, isAiming } from "../../shared/sim/creatures/spiders.ts";
import type { JumpRefusal } from "../../shared/sim/events.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { above, drawWords, type Frame, pulse } from "./frame.ts";
import { DISC, RING } from "./looks/marks.ts";
import { DANGER, GOLD, GOOD, INK, teamLook, teamTint, tintOf } from "./looks/palette.ts";
import { oval, stroke } from "./looks/strokes.ts";
import { family, picture } from "./picture.ts";

const DOT_SPACING = 26;
/** How far the preview reaches when there is no cast to show. */
const STUB_LENGTH = 110;
export const REFUSAL_COLOUR = "#ff9d94";

export const REFUSALS: Record<JumpRefusal, string> = {
  banned: "Can't jump",
  resting: "Wait…",
  "no-room": "No room",
  "too-near": "Too close",
  "too-far": "Too far",
  "too-costly": "Too few points",
  occupied: "Blocked",
  "no-target": "Nothing to cut",
};

const target = family((team: string) =>
  picture(64, 64, (pen) => {
    stroke(pen, oval(0, 0, 23), INK, 14);
    stroke(pen, oval(0, 0, 23), teamLook(team).colour, 8);
  }),
);

const CROSS = picture(52, 52, (pen) => {
  stroke(pen, "M-15-15L15 15M15-15L-15 15", "#fff", 15);
  stroke(pen, "M-15-15L15 15M15-15L-15 15", DANGER, 9);
});

/** The preview asks the same `planJump` as the jump itself, so it cannot promise what will not happen. */
export function drawAims(frame: Frame): void {
  const { game, layers } = frame;
  for (const spider of game.world.spiders.filter(isAiming)) {
    const aim = aimOf(spider);
    const scale = (radiusOf(game, spider) * (2.1 + 0.2 * pulse(frame, 2))) / RING.radius;
    layers.aims.draw(RING, spider.position, { scale, tint: teamTint(spider.team) });
    if (aim) drawPreview(frame, spider, aim, planJump(game, spider, aim));
  }
}

function drawPreview(frame: Frame, spider: Spider, aim: Vec, verdict: JumpVerdict): void {
  const { layers, lettering, seconds, textScale } = frame;
  const from = verdict.cast?.from ?? spider.position;
  const to = verdict.cast?.to ?? advance(from, aim, STUB_LENGTH);
  const dots = distance(from, to) / DOT_SPACING;
  const tint = verdict.allowed ? teamTint(spider.team) : tintOf("#b9aeb4");
  for (let dot = verdict.allowed ? (seconds * 3) % 1 : 0; dot < dots; dot++) {
    const at = mix(from, to, dot / dots);
    layers.aims.draw(DISC, at, { scale: 0.45, tint: tintOf(INK) });
    layers.aims.draw(DISC, at, { scale: 0.31, tint });
  }
  layers.aims.draw(verdict.allowed ? target(spider.team) : CROSS, to);

  const words = lettering.words(...captionFor(verdict));
  const beyond = advance(to, towards(from, to), 30);
  const wanted = above(beyond, (beyond.y > to.y + 10 ? -28 : 36) * textScale);
  drawWords(frame, words, wanted, 1.1);
}

function captionFor(verdict: JumpVerdict): [text: string, colour: string] {
  if (!verdict.allowed)
    return [verdict.reason === "too-costly" ? `Needs ${verdict.cost}` : REFUSALS[verdict.reason], REFUSAL_COLOUR];
  const price = verdict.cost === 0 ? "Free" : `Costs ${verdict.cost}`;
  return [verdict.pounce ? `Pounce! ${price}` : price, verdict.cost === 0 ? GOOD : GOLD];
}
