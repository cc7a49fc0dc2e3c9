// Shows a demonstration before a game, and one card at a time during it. A party sees each only once.

import { DEMONSTRATION_SECONDS } from "../modes/demonstration.ts";
import { modeOf } from "../modes/modes.ts";
import { isHeld } from "../protocol/command.ts";
import type { Game } from "../sim/game.ts";
import { ticks } from "../sim/tuning.ts";
import type { Card, MatchScreen, Party } from "./party.ts";
import { isConnected, peopleIn } from "./seats.ts";

/** Lessons with no cue of their own come this far apart. */
const TURN_TICKS = ticks(28);
const SHOW_TICKS = { lesson: ticks(13), arena: ticks(7) };
/** Cards that come faster than they can be read are kept for another match. */
const MOST_CARDS = 4;

/** Two modes may each have a lesson of one name. */
export const learntAs = (mode: string, { kind, id }: Card): string =>
  kind === "lesson" ? `${kind} ${mode} ${id}` : `${kind} ${id}`;

export const demonstrationOf = (mode: string): string => `demonstration ${mode}`;

export const introFor = ({ learnt }: Party, mode: string): MatchScreen["intro"] =>
  learnt.includes(demonstrationOf(mode)) ? null : { ticksLeft: ticks(DEMONSTRATION_SECONDS), ready: [] };

/** It ends early once everyone who is here has pressed their button. */
export function followIntro(party: Party, screen: MatchScreen, intro: NonNullable<MatchScreen["intro"]>): void {
  const people = peopleIn(party).filter((seat) => seat.isPlaying && isConnected(seat));
  for (const { id, feed } of people)
    if (!intro.ready.includes(id) && (feed.unreadRelease || (feed.latest && isHeld(feed.latest)))) intro.ready.push(id);
  const isEveryoneReady = people.length > 0 && people.every(({ id }) => intro.ready.includes(id));
  if (--intro.ticksLeft > 0 && !isEveryoneReady) return;
  party.learnt.push(demonstrationOf(screen.match.start.mode));
  screen.intro = null;
}

export function teach({ learnt }: Party, screen: MatchScreen, game: Game): void {
  const { cards, match } = screen;
  const { mode } = match.start;
  const isNew = (card: Card): boolean =>
    !learnt.includes(learntAs(mode, card)) && !cards.some(({ kind, id }) => kind === card.kind && id === card.id);
  const offer = (card: Card): void => {
    if (isNew(card) && cards.length < MOST_CARDS) cards.push(card);
  };

  const isTurn = game.world.tick % TURN_TICKS === 1;
  const [id] =
    Object.entries(modeOf(mode).lessons).find(
      ([id, lesson]) => isNew({ kind: "lesson", id }) && (lesson.isDue?.(game) ?? isTurn),
    ) ?? [];
  if (id !== undefined) {
    // It goes after the card that is showing and the lessons that are waiting, and before any other.
    const before = cards.filter(({ kind }, index) => kind === "lesson" || (index === 0 && screen.cardTicks > 0));
    cards.splice(before.length, 0, { kind: "lesson", id });
  }
  const { arena } = game.content;
  if (game.world.tick === 1 && arena && (arena.tick || game.world.props.length > 0))
    offer({ kind: "arena", id: arena.id });

  const [showing] = cards;
  if (!showing || ++screen.cardTicks < SHOW_TICKS[showing.kind]) return;
  learnt.push(learntAs(mode, showing));
  cards.shift();
  screen.cardTicks = 0;
}
