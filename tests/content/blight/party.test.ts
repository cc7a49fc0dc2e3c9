import { expect, test } from "vitest";
import { BLIGHT_CUES } from "../../../host/modes/blight/cues.ts";
import { say } from "../../../shared/browser/say.ts";
import { addPest } from "../../../shared/modes/blight/swarms.ts";
import { apply, createParty } from "../../../shared/party/actions.ts";
import { botsIn } from "../../../shared/party/seats.ts";
import { defaultSettings, optionsOf } from "../../../shared/party/settings.ts";
import { statusFor } from "../../../shared/party/status.ts";
import { demonstrationOf } from "../../../shared/party/teaching.ts";
import { ticks } from "../../../shared/sim/tuning.ts";

function blightParty(phones) {
  const party = createParty({ settings: { ...defaultSettings(), mode: "blight" }, seed: 1, cheerfulNames: phones });
  party.learnt.push(demonstrationOf("blight"));
  const act = (action) => apply(party, action, party.now + 1000 / 60);
  const run = (seconds) => {
    for (let tick = 0; tick < ticks(seconds); tick++) act({ type: "tick" });
  };
  const startPlaying = () => {
    act({ type: "request", device: phones[0], request: { type: "start" } });
    run(3.1);
  };
  for (const id of phones) act({ type: "arrive", device: { kind: "phone", id } });
  return { party, act, run, startPlaying };
}

test("a hit on the nest sends rings across half the field, and buzzes every phone", () => {
  const { party, act, startPlaying } = blightParty(["ann", "bob"]);
  startPlaying();
  addPest(party.world, "mite", 0, 1e5).isGnawing = true;
  const { game, events } = act({ type: "tick" });
  const hit = events.find(({ what }) => what === "nestHit");
  expect(BLIGHT_CUES[hit.what](hit, game)).toMatchObject([{ kind: "wave", radius: game.world.field.right / 2 }]);
  expect(party.seats.map(({ buzz }) => buzz)).toEqual([1, 2].map(() => ({ count: 1, kind: "no" })));
});

test("a won level is remembered, and the next one is offered", () => {
  const { party, run, startPlaying } = blightParty(["ann"]);
  startPlaying();
  expect(botsIn(party)).toEqual([]);
  for (const source of party.world.mode.sources) source.health = 0;
  party.world.mode.hasQueenCome = true;
  run(2);
  const { screen, again } = statusFor(party, party.seats[0]);
  expect([screen, say(again)]).toEqual(["results", "Next level"]);
  startPlaying();
  expect([party.world.mode.level.number, party.settings.options]).toEqual([2, {}]);

  const another = blightParty(["bob"]);
  another.act({ type: "set-record", mode: "blight", record: party.records.blight });
  expect(optionsOf(another.party)).toEqual({ level: 2, drawn: null });
});
