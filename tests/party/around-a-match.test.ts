import { describe, expect, test } from "vitest";
import { say } from "../../shared/browser/say.ts";
import { heightOf, widthOf } from "../../shared/math/rect.ts";
import { Replay } from "../../shared/party/sideshows.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { partyOf, phoneIds } from "../support/party.ts";

describe("teaching", () => {
  function cardsShownIn(room, seconds) {
    room.startPlaying();
    const shown = new Map();
    for (let second = 0; second < seconds; second++) {
      const card = room.display().card;
      if (card && !shown.has(card.id)) shown.set(card.id, { ...card, second });
      room.run(1);
    }
    room.ask("host", "to-lobby");
    return [...shown.values()];
  }

  test("a first match teaches one rule about every 30 s, and the next repeats nothing", () => {
    const room = partyOf(["ann"]);
    const cards = cardsShownIn(room, 140);
    const lessons = cards.filter(({ kind }) => kind === "lesson");
    expect(lessons.map(({ id }) => id)).toEqual(["eat", "bank", "pounce", "trap", "danger"]);
    for (const [index, { second }] of lessons.entries()) expect(Math.abs(second - 30 * index)).toBeLessThan(9);
    expect(cardsShownIn(room, 60).map(({ id }) => id)).toEqual(["crown"]);
  });

  test("a phone hints at what its own player has not done", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.run(16);
    const hint = (change) => {
      Object.assign(room.spider("ann"), { power: null, points: 2 }, change);
      return `${room.message("ann")} ${say(room.status("ann").aside.line)}`;
    };
    expect(hint({})).toMatch(/Spin a trap/);
    expect(hint({ points: 9 })).toMatch(/full/);
    room.spider("ann").tally.jumps = 1;
    expect(hint({})).not.toMatch(/Spin a trap/);
  });

  test("a power is explained only if it harms or changes the button", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.run(3);
    const hintWith = (id, secondsLeft) => {
      room.spider("ann").power = { id, until: room.party.world.tick + 60 * secondsLeft };
      return say(room.status("ann").aside.line);
    };
    expect(hintWith("speedy", 9)).not.toMatch(/Walk faster/);
    expect(hintWith("flight", 5)).toMatch(/Hold to fly/);
    expect(hintWith("slow", 1)).toMatch(/half speed/);
  });

  test.each([
    ["flight", "Fly", /^Hold/],
    ["cutter", "Cut", /^Hold/],
    ["sticky", "Stuck", /./],
    ["noisemaker", "Jump", /tap to push/],
    ["attractor", "Jump", /tap to pull/],
  ])("a phone's button says what it does with %s", (id, word, advice) => {
    const room = partyOf(["ann"]);
    room.startPlaying();
    room.spider("ann").power = { id, until: 1e6 };
    const { label, how } = room.status("ann").button;
    expect([say(label), say(how)]).toEqual([word, expect.stringMatching(advice)]);
  });
});

describe("results", () => {
  function played(people, bots, everyTick = () => {}) {
    const room = partyOf(phoneIds(people), `seed=3&target=8&bots=${bots}`);
    room.startPlaying();
    while (room.screen() !== "results") {
      room.run(1 / 60);
      everyTick(room);
    }
    return room;
  }

  test("the replay simulates again exactly what happened, even though somebody joined on the way", () => {
    const hashes = new Map();
    const room = played(0, 4, ({ party, join }) => {
      const { world } = party;
      if (world.tick % 30 === 0) hashes.set(world.tick, hashWorld(world));
      if (world.tick === 400) join("late");
    });
    const replay = new Replay(room.recorder.best, room.party.screen.match.start);
    const seen = [];
    let checked = 0;
    for (const _inputs of replay.clip.inputs) {
      seen.push(...replay.tick());
      const { world } = replay.game;
      if (world.tick % 30 !== 0) continue;
      expect(hashWorld(world)).toBe(hashes.get(world.tick));
      checked++;
    }
    expect(checked).toBeGreaterThan(3);
    expect(seen.some(({ type }) => type === "ate" || type === "happened")).toBe(true);
  });

  test("the replay's still shot takes in where its player starts and where the moment happens", () => {
    const { best } = played(0, 4).recorder;
    const { world } = new Replay(best).game;
    const start = findSpider(world, best.player).position;
    const [width, height] = [widthOf(world.field), heightOf(world.field)];
    const shotOf = (at) => new Replay({ ...best, at }).shot;
    expect(shotOf(start)).toEqual({ centre: { x: expect.closeTo(start.x), y: expect.closeTo(start.y) }, zoom: 1.9 });
    for (const at of [best.at, { x: 0, y: 0 }, { x: width, y: height }]) {
      const { centre, zoom } = shotOf(at);
      for (const { x, y } of [start, at]) {
        expect(Math.abs(x - centre.x)).toBeLessThan(width / zoom / 2);
        expect(Math.abs(y - centre.y)).toBeLessThan(height / zoom / 2);
      }
    }
  });

  test("every player gets an award, most of them different, and a superlative is always true", () => {
    const { party } = played(1, 15);
    const awards = new Map(
      party.screen.result.standings.flatMap(({ players }) => players.map(({ id, award }) => [id, say(award)])),
    );
    const { spiders } = party.world;
    expect([awards.size, new Set(awards.values()).size >= 12]).toEqual([16, true]);
    const superlatives = {
      "Master weaver": "spun",
      "Biggest eater": "meals",
      "Highest flyer": "jumps",
      "Top banker": "merit",
      "Tastiest snack": "deaths",
    };
    const holders = spiders.filter(({ player }) => superlatives[awards.get(player)]);
    expect(holders.length).toBeGreaterThan(0);
    for (const { player, tally } of holders) {
      const deed = superlatives[awards.get(player)];
      expect(spiders.filter((spider) => spider.tally[deed] >= tally[deed])).toHaveLength(1);
    }
  });

  test("wins add up over the party", () => {
    const room = partyOf(["ann", "bo"]);
    for (const winner of ["ann", "bo", "ann"]) {
      room.startPlaying();
      room.win(winner);
      room.run(2);
    }
    expect(room.party.seats.map(({ wins }) => wins)).toEqual([2, 1]);
  });
});

test("only the captain restarts a match", () => {
  const room = partyOf(["ann", "bo"]);
  room.startPlaying();
  const { world } = room.party;
  room.ask("bo", "restart");
  room.ask("ann", "start");
  expect(room.party.world).toBe(world);
  room.ask("ann", "restart");
  expect(room.party.world.tick).toBe(0);
});
