// What is true of a scene, to hold a cold reader's answers against.

import type { FieldView } from "../../host/view/field-view.ts";
import { say } from "../../shared/browser/say.ts";
import { widthOf } from "../../shared/math/rect.ts";
import { distance, scale } from "../../shared/math/vec.ts";
import { modeOf } from "../../shared/modes/modes.ts";
import { describe } from "../../shared/party/display.ts";
import { inspect } from "../../shared/party/inspect.ts";
import type { Party } from "../../shared/party/party.ts";
import { gameOf } from "../../shared/party/screens.ts";
import { costumeOf, isBot, seatOfPlayer } from "../../shared/party/seats.ts";
import { statusFor } from "../../shared/party/status.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { canEat } from "../../shared/sim/creatures/can-eat.ts";
import type { Creature } from "../../shared/sim/world.ts";

const NEAR = 500;

export interface ColdRead {
  /** What the phone of the player in question shows. */
  readonly status: Status;
  /** Places are in pixels of the small picture. */
  readonly answers: object;
}

/** Null unless a match is in play. */
export function coldReadOf(party: Party, view: FieldView, pictureWidth: number): ColdRead | null {
  const { world, screen } = party;
  if (screen.kind !== "match" || screen.pause || world.tick === 0) return null;
  const living = world.spiders.flatMap((spider) => {
    const seat = seatOfPlayer(party, spider.player);
    return seat && isAlive(spider) ? { spider, seat } : [];
  });
  const people = living.filter(({ seat }) => !isBot(seat));
  const subject = people[world.tick % people.length];
  if (!subject) return null;
  const { spider, seat } = subject;
  const [game, mode] = [gameOf(party), modeOf(screen.match.start.mode)];
  const pixelsOf = (creature: Creature): string => {
    const { x, y } = scale(view.placeOf(creature), pictureWidth / widthOf(world.field));
    return [x, y].map(Math.round).join();
  };
  const near = [...world.bugs, ...world.spiders].filter(({ position }) => distance(position, spider.position) < NEAR);
  const named = (other: Creature): string =>
    `${other.kind === "bug" ? other.species : other.team} at ${pixelsOf(other)}`;
  return {
    status: statusFor(party, seat),
    answers: {
      goal: say(mode.demonstration.caption),
      race: mode.race?.(world).map(({ team, share }) => `${team} ${share.toFixed(2)}`),
      peril: mode.playtest?.danger?.(world).peril,
      players: world.spiders.length,
      playersAlive: living.length,
      subject: { ...costumeOf(party, seat), at: pixelsOf(spider) },
      canEat: near.filter((other) => canEat(game, spider, other).allowed).map(named),
      canBeEatenBy: near.filter((other) => canEat(game, other, spider).allowed).map(named),
      things: [...new Set(inspect(describe(party), null).things.map(({ kind }) => kind))],
    },
  };
}
