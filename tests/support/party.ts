import { readSettings } from "../../host/party/address-settings.ts";
import { Party } from "../../host/party/party.ts";
import { handleRequest } from "../../host/party/requests.ts";
import { memoryShelf } from "../../scripts/support/shelf.ts";
import { appearAt } from "../../shared/sim/creatures/body.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { nearestPlace } from "../../shared/sim/web/nearby.ts";

/** A party on a clock that the test moves. */
export function partyOf(phones, query = "seed=1&bots=0", shelf = memoryShelf()) {
  let now = 0;
  const party = new Party(readSettings(new URLSearchParams(query)).settings, { now: () => now, shelf: () => shelf });
  const seat = (id) => party.seats.of(id);
  const room = {
    party,
    seat,
    spider: (id) => findSpider(party.game.world, seat(id).id),
    ask: (id, type, details) => handleRequest(party, id === "host" ? id : seat(id), { type, ...details }),
    /** Returns why it was refused, if it was. */
    join(id, ticket = undefined) {
      const refusal = party.door.admit({ kind: "phone", id }, ticket);
      party.review();
      return refusal;
    },
    drop: (id) => party.door.drop(id, now),
    run(seconds) {
      for (let tick = 0; tick < seconds * 60; tick++) {
        now += 1000 / 60;
        party.review();
        party.tick();
      }
    },
    /** A quick tap of the button, with the stick as given. */
    tap(id, stick = { x: 0, y: 0 }) {
      const taps = { ...stick, presses: 0, releases: 0, cancels: 0 };
      seat(id).feed.accept({ ...taps, x: 0, y: 0 });
      room.run(0.25);
      seat(id).feed.accept({ ...taps, presses: 1, releases: 1 });
      room.run(0.02);
      seat(id).feed.interrupt();
      room.run(1.5);
    },
    put(id, point) {
      const { world } = party.game;
      appearAt(world, room.spider(id), nearestPlace(world.web, point));
    },
    startPlaying() {
      room.ask("host", "start");
      room.run(3.1);
    },
    win(id) {
      party.game.world.teams.find((team) => team.id === seat(id).team).banked = 999;
      room.run(0.05);
    },
  };
  for (const id of phones) room.join(id);
  return room;
}

export const phoneIds = (count) => Array.from({ length: count }, (_, index) => `phone ${index}`);
