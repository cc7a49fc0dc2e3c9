import type { CaptainsPanel } from "../../shared/protocol/messages.ts";
import { offersFor } from "./offers.ts";
import type { Party } from "./party.ts";
import { type Asker, mayBeMadeCaptain, mayKick } from "./requests.ts";

/** What whoever is in charge may change now. */
export function panelFor(party: Party, asker: Asker): CaptainsPanel {
  const isLobby = party.stage.screen === "lobby";
  const offers = isLobby ? offersFor(party, party.botsToCome) : [];
  return {
    groups: offers.map(({ title, choices }) => ({ title, choices })),
    players: party.seats.people.map((seat) => {
      const { id, name, team } = seat;
      const helped = isLobby && !party.settings.mode.isCooperative ? seat.helped : null;
      return { id, name, team, helped, mayCaptain: mayBeMadeCaptain(party, seat), mayKick: mayKick(asker, seat) };
    }),
    door: party.door.panel,
  };
}
