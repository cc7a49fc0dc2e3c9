import { describe, expect, test } from "vitest";
import { statusFor } from "../../host/party/status.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { partyOf, phoneIds } from "../support/party.ts";

describe("teaching", () => {
  function cardsShownIn(room, seconds) {
    room.startPlaying();
    const shown = new Map();
    for (let second = 0; second < seconds; second++) {
      const card = room.party.teacher.showing?.card;
      if (card && !shown.has(card.id)) shown.set(card.id, { ...card, second });
      room.run(1);
    }
    room.ask("host", "to-lobby");
    return [...shown.values()];
  }

  test("a first match teaches one rule about every 30 s and each new species, and the next repeats nothing", () => {
    const room = partyOf(["ann"]);
    const cards = cardsShownIn(room, 140);
    const lessons = cards.filter(({ kind }) => kind === "lesson");
    expect(lessons.map(({ id }) => id)).toEqual(["eat", "bank", "trap", "danger", "trails"]);
    for (const [index, { second }] of lessons.entries()) expect(Math.abs(second - 30 * index)).toBeLessThan(9);
    expect(cards.filter(({ kind }) => kind === "species").map(({ id }) => id)).toEqual([
      "larva",
      "spiderling",
      "fruit-fly",
      "cricket",
      "hornet",
    ]);
    expect(cardsShownIn(room, 90)).toEqual([]);
  });

  test("a phone hints at what its own player has not done", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.run(16);
    const hint = (change) => {
      Object.assign(room.spider("ann"), { power: null, points: 2 }, change);
      return statusFor(room.party, room.seat("ann")).message;
    };
    expect(hint({})).toMatch(/Try a jump/);
    expect(hint({ points: 9 })).toMatch(/full/);
    room.spider("ann").tally.jumps = 1;
    expect(hint({})).not.toMatch(/jump/);
  });

  test.each([
    ["flight", { verb: "fly", tapVerb: null }],
    ["cutter", { verb: "cut", tapVerb: null }],
    ["sticky", { verb: "none", tapVerb: null }],
    ["noisemaker", { verb: "jump", tapVerb: "push" }],
    ["attractor", { verb: "jump", tapVerb: "pull" }],
  ])("a phone's button says what it does with %s", (id, words) => {
    const room = partyOf(["ann"]);
    room.startPlaying();
    room.spider("ann").power = { id, until: 1e6 };
    expect(statusFor(room.party, room.seat("ann"))).toMatchObject(words);
  });
});

describe("results", () => {
  function played(people, bots, everyTick = () => {}) {
    const room = partyOf(phoneIds(people), `seed=3&target=8&bots=${bots}`);
    room.startPlaying();
    while (room.party.stage.screen !== "results") {
      room.run(1 / 60);
      everyTick(room);
    }
    return room;
  }

  test("the replay simulates again exactly what happened, even though somebody joined on the way", () => {
    const hashes = new Map();
    const room = played(0, 4, ({ party, join }) => {
      const { world } = party.game;
      if (world.tick % 30 === 0) hashes.set(world.tick, hashWorld(world));
      if (world.tick === 400) join("late");
    });
    const { replay } = room.party.stage;
    const seen = [];
    let checked = 0;
    for (const _command of replay.clip.commands) {
      seen.push(...replay.tick());
      const { world } = replay.game;
      if (world.tick % 30 !== 0) continue;
      expect(hashWorld(world)).toBe(hashes.get(world.tick));
      checked++;
    }
    expect(checked).toBeGreaterThan(3);
    expect(seen.some(({ type }) => type === "ate" || type === "banked")).toBe(true);
  });

  test("every player gets an award, most of them different, and a superlative is always true", () => {
    const { party } = played(1, 15);
    const { awards } = party.stage;
    const { spiders } = party.game.world;
    expect([awards.size, new Set(awards.values()).size >= 12]).toEqual([16, true]);
    const superlatives = {
      "Master weaver": "spun",
      "Biggest eater": "meals",
      "Highest flyer": "jumps",
      "Top banker": "banked",
      "Tastiest snack": "deaths",
    };
    const holders = spiders.filter(({ player }) => superlatives[awards.get(player)]);
    expect(holders.length).toBeGreaterThan(0);
    for (const { player, tally } of holders) {
      const deed = superlatives[awards.get(player)];
      expect(tally[deed]).toBe(Math.max(...spiders.map((spider) => spider.tally[deed])));
    }
  });

  test("the chart ends at the winner's target, and wins add up over the party", () => {
    const room = partyOf(["ann", "bo"]);
    for (const winner of ["ann", "bo", "ann"]) {
      room.startPlaying();
      room.win(winner);
      expect(room.party.chronicle.progress.get(room.seat(winner).team).at(-1).share).toBe(1);
      room.run(2);
    }
    expect(room.party.seats.all.map(({ wins }) => wins)).toEqual([2, 1]);
  });
});

test("only the captain restarts a match", () => {
  const room = partyOf(["ann", "bo"]);
  room.startPlaying();
  const { game } = room.party;
  room.ask("bo", "restart");
  room.ask("ann", "start");
  expect(room.party.game).toBe(game);
  room.ask("ann", "restart");
  expect(room.party.game.world.tick).toBe(0);
});
