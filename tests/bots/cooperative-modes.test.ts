import { expect, test } from "vitest";
import { playMatch } from "../../scripts/playtest/match.ts";
import { pilotFor } from "../../scripts/playtest/pilots.ts";
import { memoryStorage } from "../../scripts/support/storage.ts";
import { randomPilot } from "../../shared/bots/pilot.ts";
import { createRandom } from "../../shared/math/random.ts";
import { apply, createParty } from "../../shared/party/actions.ts";
import { readAddress } from "../../shared/party/address.ts";
import { SavedParty } from "../../shared/party/saved-party.ts";
import { gameOf, isRunning, leadIn } from "../../shared/party/screens.ts";
import { peopleIn, seatOfDevice } from "../../shared/party/seats.ts";
import { offersOf } from "../../shared/party/settings.ts";
import { statusFor } from "../../shared/party/status.ts";
import { isNotice } from "../../shared/protocol/notices.ts";
import { hashWorld, restoreGame, saveWorld } from "../../shared/sim/snapshot.ts";
import { step } from "../../shared/sim/step.ts";
import { TICK_SECONDS, ticks } from "../../shared/sim/tuning.ts";
import { findViolations } from "../../shared/sim/web/invariants.ts";

const MODES = ["blight", "showtime", "closing-time"];

test.each(MODES)("%s plays the same after a save and a restore, at any moment", (mode) => {
  const options = { mode, arena: "windowsill", players: 3, skill: ["hard"] };
  let copy = null;
  let checks = 0;
  const { violations } = playMatch(options, 5, (game, commands) => {
    if (copy) step(copy, { commands });
    if (game.world.tick % 900 !== 0) return;
    if (copy) expect([++checks, hashWorld(copy.world)]).toEqual([checks, hashWorld(game.world)]);
    copy = restoreGame(game.content, saveWorld(game.world));
  });
  expect([violations, checks > 1]).toEqual([[], true]);
});

/** A party of phones in its lobby, with time that passes only as it ticks. */
function openParty(phones, query) {
  const { settings, seed } = readAddress(new URLSearchParams(query));
  const opening = { settings, seed, cheerfulNames: ["Pickle", "Noodle"] };
  const party = createParty(opening);
  const act = (action) => apply(party, action, party.now + (action.type === "tick" ? 1000 * TICK_SECONDS : 0));
  const join = (id) => act({ type: "arrive", device: { kind: "phone", id } });
  const ask = (device, request) => act({ type: "request", device, request });
  const startPlaying = () => {
    ask(null, { type: "start" });
    while (!isRunning(party)) act({ type: "tick" });
  };
  for (const id of phones) join(id);
  return { party, opening, act, join, ask, startPlaying };
}

test.each(MODES)("%s survives mashing, joining, leaving and a reload, through to its results", (mode) => {
  const query = `mode=${mode}&seed=3&bots=2`;
  const { party, opening, act, join, ask, startPlaying } = openParty(["ann", "bob", "cat"], query);
  party.matchesPlayed[mode] = 1;
  const cat = seatOfDevice(party, "cat").id;
  const choice = offersOf(party)
    .find(({ id }) => id === "lead")
    ?.choices.find(({ sets }) => sets.lead === cat);
  if (choice) ask("ann", { type: "choose", offer: "lead", choice: choice.id });
  startPlaying();
  expect(leadIn(party)).toBe(mode === "showtime" ? cat : null);
  const masher = randomPilot(createRandom(1));
  for (let tick = 0; party.screen.kind === "match"; tick++) {
    if (tick % 400 === 399) join(`late ${tick}`);
    if (tick === 900) ask("cat", { type: "leave" });
    for (const { id } of peopleIn(party)) act({ type: "command", player: id, command: masher.command() });
    act({ type: "tick" });
    if (tick % 300 !== 0) continue;
    expect(findViolations(party.world)).toEqual([]);
    for (const seat of peopleIn(party)) expect(statusFor(party, seat)).toSatisfy(isNotice);
  }
  const storage = memoryStorage();
  new SavedParty(() => storage, { query, build: "" }).save(party);
  const again = new SavedParty(() => storage, { query, build: "" }).open(opening);
  expect([party.screen.kind, again.screen.result]).toEqual(["results", party.screen.result]);
});

test.each([1, 4, 16])("%i who mash get over 15 s of Showtime's cold open, and then kill the star", (players) => {
  const phones = Array.from({ length: players }, (_, index) => `phone ${index}`);
  const { party, act, startPlaying } = openParty(phones, "mode=showtime&seed=1");
  startPlaying();
  const pilots = party.seats.map(({ id }) => [id, pilotFor("showtime", "flood", id, createRandom(id), 0)]);
  while (party.screen.kind === "match") {
    for (const [player, pilot] of pilots) act({ type: "command", player, command: pilot.command(gameOf(party)) });
    act({ type: "tick" });
  }
  expect([party.world.tick > ticks(15), party.screen.result.ending]).toEqual([true, "flop"]);
});
