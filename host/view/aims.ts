import { advance, distance, mix, towards, type Vec } from "../../shared/math/vec.ts";
import { warningTicks } from "../../shared/sim/casting.ts";
import { jumpAimOf } from "../../shared/sim/creatures/assist.ts";
import { buttonOf } from "../../shared/sim/creatures/button.ts";
import { planJump } from "../../shared/sim/creatures/plan-jump.ts";
import { flightTicksLeft, landingUnder } from "../../shared/sim/creatures/spider-flight.ts";
import { aimOf, isAiming } from "../../shared/sim/creatures/spiders.ts";
import type { AimedAction } from "../../shared/sim/game.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import { knotOf, middleOf, positionOf } from "../../shared/sim/web/graph.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { BAD_NEWS, REFUSALS } from "./cues.ts";
import type { Painter } from "./field-look.ts";
import { above, type Frame, isCrowd, pulse, shownAt } from "./frame.ts";
import { DISC } from "./looks/marks.ts";
import { DANGER, GOLD, GOOD, INK, teamLook, teamTint, tintOf } from "./paper/palette.ts";
import { memoize, picture } from "./paper/picture.ts";
import { oval, stroke } from "./paper/strokes.ts";

const DOT_SPACING = 26;
/** How far the preview reaches when there is nothing to show. */
const STUB_LENGTH = 110;
const REFUSED_TINT = 0xb9aeb4;

const target = memoize((team: string) =>
  picture(64, 64, (pen) => {
    stroke(pen, oval(0, 0, 23), INK, 14);
    stroke(pen, oval(0, 0, 23), teamLook(team).colour, 8);
  }),
);

const CROSS = picture(52, 52, (pen) => {
  stroke(pen, "M-15-15L15 15M15-15L-15 15", "#fff", 15);
  stroke(pen, "M-15-15L15 15M15-15L-15 15", DANGER, 9);
});

/** Each preview asks the same function as its action, so it cannot promise what will not happen. */
export function drawAims(frame: Frame, painter: Painter): void {
  const { game } = frame;
  for (const spider of game.world.spiders) {
    if (spider.locomotion.kind === "flying") drawLanding(frame, spider);
    if (!isAiming(game, spider)) continue;
    const aim = aimOf(spider);
    const { aimed, action } = buttonOf(game, spider);
    if (action) continue;
    if (aim && aimed) drawCut(frame, spider, aim, aimed);
    else if (aim) drawJump(frame, spider, jumpAimOf(game, spider, aim), painter);
  }
}

export function drawDots({ layers, seconds }: Frame, from: Vec, to: Vec, tint: number): void {
  const dots = distance(from, to) / DOT_SPACING;
  for (let dot = tint === REFUSED_TINT ? 0 : (seconds * 3) % 1; dot < dots; dot++) {
    const at = mix(from, to, dot / dots);
    layers.aims.draw(DISC, at, { scale: 0.45, tint: tintOf(INK) });
    layers.aims.draw(DISC, at, { scale: 0.31, tint });
  }
}

/** Just past the end of the aim, so that it hides neither the line nor the landing. */
function drawCaption(
  { lettering, captions, textScale }: Frame,
  from: Vec,
  to: Vec,
  text: Message,
  colour: string,
): void {
  const beyond = advance(to, towards(from, to), 30);
  captions.place(lettering.words(text, colour), above(beyond, (beyond.y > to.y + 10 ? -28 : 36) * textScale), {
    size: 1.1,
  });
}

function drawJump(frame: Frame, spider: Spider, aim: Vec, painter: Painter): void {
  const verdict = planJump(frame.game, spider, aim);
  const from = verdict.jumpPath?.from ?? spider.position;
  const to = verdict.jumpPath?.to ?? advance(from, aim, STUB_LENGTH);
  drawDots(frame, from, to, verdict.allowed ? teamTint(spider.team) : REFUSED_TINT);
  frame.layers.aims.draw(verdict.allowed ? target(spider.team) : CROSS, to);
  if (!verdict.allowed) {
    // A crowd has no room for words, and the cross says enough.
    if (isCrowd(frame.game.world)) return;
    drawCaption(
      frame,
      from,
      to,
      verdict.reason === "too-costly" ? msg("field.jump.needs", { cost: verdict.cost }) : REFUSALS[verdict.reason],
      BAD_NEWS,
    );
    return;
  }
  const news =
    painter.previewJump?.(frame, frame.game, spider, verdict.jumpPath) ??
    (verdict.pounce ? msg("field.jump.pounce") : null);
  // A crowd has room only for what the jump will cost.
  if (news && !isCrowd(frame.game.world)) drawCaption(frame, from, to, news, GOOD);
  else if (verdict.cost > 0)
    drawCaption(frame, from, to, msg("field.loss", { cause: "jump", points: verdict.cost }), GOLD);
}

function drawCut(frame: Frame, spider: Spider, aim: Vec, action: AimedAction): void {
  const { game, layers } = frame;
  const { web } = game.world;
  const strand = action.target(game, spider, aim);
  const stub = advance(spider.position, aim, STUB_LENGTH);
  drawDots(frame, spider.position, stub, strand ? teamTint(spider.team) : REFUSED_TINT);
  if (strand)
    layers.aims.line(knotOf(web, strand.a), knotOf(web, strand.b), 26, tintOf(DANGER), 0.4 + 0.3 * pulse(frame, 2));
  drawCaption(
    frame,
    spider.position,
    strand ? middleOf(web, strand) : stub,
    strand ? msg("field.cut") : REFUSALS["no-target"],
    strand ? GOLD : BAD_NEWS,
  );
}

function drawLanding(frame: Frame, spider: Spider): void {
  const { game, layers, lettering, captions } = frame;
  const { world } = game;
  const place = landingUnder(world, spider.position);
  const below = above(shownAt(frame, spider), -65);
  layers.aims.draw(place ? target(spider.team) : CROSS, place ? positionOf(world.web, place) : below, { scale: 0.8 });
  if (flightTicksLeft(game, spider) < warningTicks(world, tuning.silk.powerWarningSeconds)) {
    captions.place(lettering.words(msg("field.land-now"), BAD_NEWS), above(below, -40), { size: 1.2 });
  }
}
