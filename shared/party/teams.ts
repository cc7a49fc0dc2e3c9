// The captain's one tap for two teams, and back. It changes the seats' colours, and is no setting of its own.

import { backdrop, flat, spiderAt } from "../art/card.ts";
import type { Shape } from "../art/shape.ts";
import type { Offer } from "../modes/offers.ts";
import { TEAM_NAMES } from "../protocol/teams.ts";
import { msg } from "../words/message.ts";
import { listingOf } from "./games.ts";
import type { Party } from "./party.ts";
import { isBot, leastWorn, membersOf, playersIn, twoTeamsIn } from "./seats.ts";
import { sideWithPick } from "./turns.ts";

/** With fewer, two teams are the same as everyone for themselves. */
const FEWEST_FOR_TEAMS = 3;

export const TEAM_PICTURES = {
  alone: [
    backdrop("#ffe9a8"),
    ...spiderAt(-38, 1, 0.33, "red"),
    ...spiderAt(38, 1, 0.33, "green"),
    ...spiderAt(0, 0, 0.36, "purple"),
  ],
  two: [
    backdrop("#b9d6ff"),
    flat("M-60-40H8L-8 40H-60Z", "#ffc4bd"),
    ...spiderAt(-43, -4, 0.26, "red"),
    ...spiderAt(-20, 6, 0.28, "red"),
    ...spiderAt(43, 4, 0.26, "blue"),
    ...spiderAt(20, -6, 0.28, "blue"),
  ],
} satisfies Record<string, Shape[]>;

/** Null where teams would mean nothing. */
export function teamsOffer(party: Party): Offer<object> | null {
  const { isCooperative, sides } = listingOf(party.settings.mode);
  if (party.seats.length < FEWEST_FOR_TEAMS || isCooperative || sides) return null;
  const sizes = TEAM_NAMES.map((team) => membersOf(party, team).length);
  const isSpreadOut = Math.max(...sizes) - Math.min(...sizes) <= 1;
  const isTwo = twoTeamsIn(party) !== null;
  return {
    id: "teams",
    title: msg("setting.teams"),
    choices: [
      { id: "alone", label: msg("setting.teams.alone"), picture: TEAM_PICTURES.alone, isChosen: isSpreadOut, sets: {} },
      { id: "two", label: msg("setting.teams.two"), picture: TEAM_PICTURES.two, isChosen: isTwo, sets: {} },
    ],
  };
}

/** Anything that is not on offer is ignored. */
export function chooseTeams(party: Party, choice: string): void {
  if (!teamsOffer(party)?.choices.some(({ id }) => id === choice)) return;
  if (choice === "two") splitInTwo(party);
  else spreadOut(party);
  party.settings.choicesMade++;
}

/** The sides pick in the order red, blue, blue, red, so that each gets its share of winners, beginners and bots. */
function splitInTwo(party: Party): void {
  const bestFirst = playersIn(party).sort(
    (one, other) =>
      Number(isBot(one)) - Number(isBot(other)) ||
      other.wins - one.wins ||
      Number(one.assisted) - Number(other.assisted),
  );
  for (const [pick, seat] of bestFirst.entries()) seat.team = sideWithPick(pick, 2) === 0 ? "red" : "blue";
}

/** Whoever was first in a colour keeps it. */
function spreadOut(party: Party): void {
  for (const seat of playersIn(party).reverse()) {
    const smallest = leastWorn(party, TEAM_NAMES);
    if (membersOf(party, seat.team).length > membersOf(party, smallest).length + 1) seat.team = smallest;
  }
}
