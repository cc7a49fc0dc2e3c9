import type { CaptainsPanel } from "../../shared/protocol/messages.ts";
import { choice } from "../modes/hosting.ts";
import { offersFor } from "./offers.ts";
import type { Party } from "./party.ts";
import { mayCaptain, mayKick } from "./requests.ts";
import type { Seat } from "./seats.ts";

type Group = CaptainsPanel["groups"][number];

/** What the captain's menu offers now. */
export function panelFor(party: Party, captain: Seat): CaptainsPanel {
  const isLobby = party.stage.screen === "lobby";
  const offers = isLobby ? offersFor(party, party.botsToCome) : [];
  return {
    groups: [...offers.map(({ title, choices }) => ({ title, choices })), doorGroup(party)],
    players: party.seats.people.map((seat) => {
      const { id, name, team } = seat;
      const helped = isLobby && !party.settings.mode.isCooperative ? seat.helped : null;
      return { id, name, team, helped, mayCaptain: mayCaptain(party, seat), mayKick: mayKick(captain, seat) };
    }),
  };
}

function doorGroup({ door: { isLocked, barred } }: Party): Group {
  return {
    title: "Newcomers",
    choices: [
      choice("Lock the room", isLocked, { type: "set-lock", locked: !isLocked }),
      ...(barred.length > 0 ? [choice("Let the kicked back in", null, { type: "pardon" })] : []),
    ],
  };
}
