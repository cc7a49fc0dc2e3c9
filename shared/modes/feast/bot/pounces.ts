// How a bot picks on its rivals.

import { highest } from "../../../math/scalar.ts";
import { cloudAt, type SmellMap } from "../../../math/smell-map.ts";
import { distance, towards } from "../../../math/vec.ts";
import { meetingPoint } from "../../../sim/creatures/assist.ts";
import { buttonOf } from "../../../sim/creatures/button.ts";
import { planJump } from "../../../sim/creatures/plan-jump.ts";
import type { Spider } from "../../../sim/world.ts";
import { isCrowned, isPounceable, spillOf } from "../clashes.ts";
import { feastTuning } from "../tuning.ts";
import { interestAt, type Outlook } from "./outlook.ts";

/** Of the coins that it knocks loose, it expects this share. */
const SHARE_OF_COINS = 0.6;
const LEAST_WORTH = 0.5;
const RANGE = 390;
/** A victim smells this far, and this much for each point, which brings a bot within a jump of it. */
const SCENT = { radius: 330, strength: 0.3 };

/** A bully has eyes only for the rival after it. */
export function isFairGame({ game, me, persona }: Outlook, rival: Spider): boolean {
  const { spiders } = game.world;
  return (
    persona.vice !== "bullies" || spiders[(spiders.findIndex(({ id }) => id === me.id) + 1) % spiders.length] === rival
  );
}

export const bountyOn = ({ game }: Outlook, rival: Spider, by: "pounce" | "meal"): number =>
  isCrowned(game.world, rival) ? feastTuning.crown.bounty[by] : 0;

const victimsIn = (outlook: Outlook): Spider[] =>
  outlook.others.filter(
    (other): other is Spider =>
      other.kind === "spider" &&
      !outlook.prey.includes(other) &&
      isPounceable(outlook.game, outlook.me, other) &&
      isFairGame(outlook, other),
  );

const worthOf = (outlook: Outlook, victim: Spider): number =>
  (SHARE_OF_COINS * spillOf(victim) + bountyOn(outlook, victim, "pounce")) * outlook.persona.tastes.pounces;

export function smellVictims(outlook: Outlook, scent: SmellMap): void {
  for (const victim of victimsIn(outlook)) {
    const strength = SCENT.strength * worthOf(outlook, victim) * interestAt(outlook, victim.position);
    scent.spread(cloudAt(victim.position, SCENT.radius, strength));
  }
}

/** The rival that a jump from here would land on, if one is worth its fare. */
export function victimInReach(outlook: Outlook): Spider | null {
  const { game, me } = outlook;
  if (buttonOf(game, me).use !== "jump") return null;
  const chances = victimsIn(outlook).flatMap((victim) => {
    const meeting = meetingPoint(me, victim);
    const gap = distance(me.position, meeting);
    const verdict = gap > 1 && gap < RANGE ? planJump(game, me, towards(me.position, meeting)) : null;
    if (!verdict?.allowed || distance(verdict.jumpPath.to, meeting) > feastTuning.pounce.radius) return [];
    return { victim, worth: worthOf(outlook, victim) - verdict.cost };
  });
  const best = highest(chances, ({ worth }) => worth);
  return best && best.worth >= LEAST_WORTH ? best.victim : null;
}
