import { KeptParty } from "../../host/pages/tv/kept-party.ts";
import { memoryStorage } from "../../scripts/support/storage.ts";
import { say } from "../../shared/browser/say.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { readAddress } from "../../shared/party/address.ts";
import { describe } from "../../shared/party/display.ts";
import { refusalFor } from "../../shared/party/door.ts";
import { inspect } from "../../shared/party/inspect.ts";
import { seatOfDevice, seatOfPlayer } from "../../shared/party/seats.ts";
import { statusFor } from "../../shared/party/status.ts";
import { demonstrationOf } from "../../shared/party/teaching.ts";
import { appearAt } from "../../shared/sim/creatures/body.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { nearestPlace } from "../../shared/sim/web/nearby.ts";

/** A party as the host page opens it, on a clock that the test moves. `local` and `session` are its storage. */
export function partyOf(
  phones,
  query = "mode=feast&seed=1&bots=0",
  { local = memoryStorage(), session = memoryStorage(), build = "1", demonstrates = false } = {},
) {
  let now = 0;
  const storages = { local: () => local, session: () => session };
  const kept = new KeptParty(readAddress(new URLSearchParams(query)), { query, build }, () => now, storages);
  const { runner, recorder } = kept;
  const { party } = runner;
  const seat = (id) => seatOfDevice(party, id);
  const send = (id, command) => runner.dispatch({ type: "command", player: seat(id).id, command });
  const room = {
    party,
    runner,
    recorder,
    session,
    seat,
    spider: (id) => findSpider(party.world, seat(id).id),
    status: (id) => statusFor(party, seat(id)),
    /** The line on a phone, in English. */
    message: (id) => say(room.status(id).message ?? ""),
    display: () => describe(party),
    screen: () => inspect(describe(party), null).screen,
    captain: () => seatOfPlayer(party, party.captain)?.device.id,
    ask: (id, type, details = {}) =>
      runner.dispatch({ type: "request", device: id === "host" ? null : id, request: { type, ...details } }),
    choose: (offer, choice, id = "host") => room.ask(id, "choose", { offer, choice }),
    /** Returns why it was refused, if it was. `wants` is a dead seat's number. */
    join(id, wants = null) {
      const refusal = refusalFor(party, id, wants);
      runner.dispatch({ type: "arrive", device: { kind: "phone", id }, wants });
      return refusal;
    },
    drop: (id) => runner.dispatch({ type: "drop", device: id }),
    run(seconds, onTick = (_played) => {}) {
      for (let tick = 0; tick < seconds * 60; tick++) {
        now += 1000 / 60;
        const played = runner.tick();
        if (played) recorder.follow(played, (player) => seatOfPlayer(party, player).name);
        onTick(played);
      }
      kept.saveRecords();
    },
    /** A quick tap of the button, with the stick as given. */
    tap(id, stick = { x: 0, y: 0 }) {
      const taps = { ...stick, presses: 0, releases: 0, cancels: 0 };
      send(id, { ...taps, x: 0, y: 0 });
      room.run(0.25);
      send(id, { ...taps, presses: 1, releases: 1 });
      room.run(0.02);
      send(id, null);
      room.run(1.5);
    },
    put: (id, point) => appearAt(party.world, room.spider(id), nearestPlace(party.world.web, point)),
    startPlaying() {
      room.ask("host", "start");
      room.run(3.1);
    },
    /** In Feast. */
    win(id) {
      party.world.mode.teams.find((team) => team.id === seat(id).team).banked = 999;
      room.run(0.05);
    },
    /** The party that a reload of the host page gives, once `back` have been heard from again. */
    reload(back, page = {}) {
      kept.saveParty();
      kept.saveReplay();
      return partyOf(back, page.query ?? query, { local, session, build: page.build ?? build });
    },
  };
  // Most tests are about what comes after the demonstration.
  if (!demonstrates && party.now === 0 && !session.getItem("silkparty.party"))
    party.learnt.push(...MODE_IDS.map(demonstrationOf));
  runner.dispatch({ type: "set-online", isOnline: true });
  for (const id of phones) room.join(id);
  // Their spiders come with the next tick.
  if (party.screen.kind === "lobby") room.run(0.01);
  return room;
}

export const phoneIds = (count) => Array.from({ length: count }, (_, index) => `phone ${index}`);
