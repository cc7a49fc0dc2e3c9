import { describe, expect, test } from "vitest";
import { say } from "../../shared/browser/say.ts";
import { MINIGAME_IDS, modeOf } from "../../shared/modes/modes.ts";
import { readAddress } from "../../shared/party/address.ts";
import { cheeringIn } from "../../shared/party/crowd.ts";
import { inspect } from "../../shared/party/inspect.ts";
import { isBot } from "../../shared/party/seats.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { partyOf, phoneIds } from "../support/party.ts";

const cupOf = (room) => inspect(room.display(), null).cup;
const modeIn = (room) => inspect(room.display(), null).mode;
const pointsOf = (room, ids) => ids.map((id) => room.seat(id).entry.points);

function started(ids, query = "seed=1&bots=0") {
  const room = partyOf(ids, query);
  room.ask(ids[0], "start");
  return room;
}

/** Rings the bell of a minigame, with these scores for those who are on the field. */
function endMinigame(room, scoreOf = (_id, index) => index) {
  room.run(3.1);
  const { world, seats } = room.party;
  for (const [index, { player, tally }] of world.spiders.entries())
    tally.merit = 100 * scoreOf(seats.find(({ id }) => id === player).device.id, index);
  world.tick = 60 * world.setup.timeLimitSeconds;
  room.run(0.02);
}

/** Skips rounds, and returns the games that came up. */
function skipTo(room, isThere) {
  const games = [];
  while (!isThere()) {
    if (room.party.screen.kind === "match") games.push(modeIn(room));
    room.run(1.6);
    room.ask("host", "skip");
  }
  return games;
}

test("whoever keeps coming last gets a lucky clover, which is spent by doing better", () => {
  const ids = ["ann", "bo", "cy", "di"];
  const room = started(ids, "seed=1&bots=0&rounds=15");
  const luck = () => room.party.world.spiders.map((spider) => spider.luck);
  const playOn = (scores) => {
    endMinigame(room, (id) => scores[ids.indexOf(id)]);
    room.run(11.1);
  };
  playOn([4, 3, 2, 1]);
  expect(luck()).toEqual([1, 1, 1, 1]);
  playOn([2, 3, 4, 1]);
  expect(luck()).toEqual([1, 1, 1, 1.5]);
  expect(room.status("di").message.key).toBe("cup.hint.clover");
  // Turf works its scores out from the web, so this round is skipped, which costs no clover.
  room.run(1.6);
  room.ask("host", "skip");
  room.party.screen.ballot = ["dewdrops"];
  room.run(11.1);
  playOn([10, 9, 8, 7]);
  expect(room.seat("di").entry).toMatchObject({ gained: 10, slump: 0 });
  expect(luck()).toEqual([1, 1, 1, 1]);
});

test.each([
  ["", "cup"],
  ["rounds=5", "cup"],
  ["arena=pond", "feast"],
  ["Target=9", "feast"],
  ["mode=cup&rounds=3", "cup"],
])("/host?%s opens on %s", (query, mode) => {
  expect(readAddress(new URLSearchParams(query))).toMatchObject({ settings: { mode }, problems: [] });
});

test("one tap plays a lone guest and three bots through to the podium", () => {
  const room = partyOf(["ann"], "seed=1&rounds=3", { demonstrates: true });
  room.ask("ann", "start");
  const seen = [];
  while (room.screen() !== "podium") {
    const now = `${room.screen()} ${modeIn(room)}`;
    if (seen.at(-1) !== now) seen.push(now);
    room.run(0.5);
  }
  expect(seen.slice(0, 8)).toEqual([
    ...["dewdrops", "statues"].flatMap((game) => ["intro", "match", "standings"].map((screen) => `${screen} ${game}`)),
    "intro feast",
    "match feast",
  ]);
  expect(cupOf(room)).toMatchObject({ round: 3, rounds: 3, standings: { length: 4 } });
  expect(room.party.seats.filter(({ wins }) => wins > 0).map(({ name }) => name)).toEqual([
    cupOf(room).standings[0].name,
  ]);
});

describe("points", () => {
  const ids = ["ann", "bo", "cy", "di"];

  test("go by place, which those who tie share", () => {
    const room = started(ids);
    endMinigame(room, (id) => ({ ann: 1, bo: 5, cy: 3, di: 3 })[id]);
    expect([room.screen(), pointsOf(room, ids)]).toEqual(["standings", [2, 10, 7, 7]]);
  });

  test("count double in the final, and a tie for first is played off", () => {
    const room = started(ids, "seed=1&bots=0&rounds=3");
    endMinigame(room, (id) => ({ ann: 4, bo: 1, cy: 3, di: 2 })[id]);
    skipTo(room, () => modeIn(room) === "feast");
    room.seat("ann").entry = { ...room.seat("ann").entry, points: 8 };
    room.run(3.1);
    for (const [id, banked] of Object.entries({ ann: 9, cy: 5, di: 1 }))
      room.party.world.mode.teams.find((team) => team.id === room.seat(id).team).banked = banked;
    room.win("bo");
    expect([room.screen(), pointsOf(room, ids)]).toEqual(["standings", [22, 22, 17, 9]]);
    room.run(11.1);
    endMinigame(room, (id) => Number(id === "bo"));
    expect([modeIn(room), room.party.world.spiders.length, room.screen()]).toEqual(["crown", 2, "podium"]);
    expect(ids.map((id) => room.seat(id).wins)).toEqual([0, 1, 0, 0]);
  });

  test("outlast a reload, a long sleep and a captain who leaves, and a latecomer starts level with last place", () => {
    let room = started(ids);
    endMinigame(room);
    expect(pointsOf(room, ids)).toEqual([2, 5, 7, 10]);
    room.run(15);
    room = room.reload(ids);
    room.drop("di");
    room.join("late");
    room.ask("ann", "leave");
    room.ask("host", "pause");
    room.run(600);
    for (const id of ["ann", "di"]) room.join(id);
    expect([cupOf(room).round, pointsOf(room, [...ids, "late"])]).toEqual([2, [2, 5, 7, 10, 2]]);
  });
});

describe("the programme", () => {
  test("teaches first, has one co-operative round, ends on Feast, and repeats nothing until all have been played", () => {
    const room = started(["ann", "bo"]);
    const first = skipTo(room, () => room.screen() === "podium");
    expect([first.slice(0, 3), first.slice(6)]).toEqual([["dewdrops", "statues", "turf"], ["feast"]]);
    expect(first.filter((id) => modeOf(id).isCooperative)).toHaveLength(1);
    room.run(2);
    room.ask("ann", "start");
    const both = [...first, ...skipTo(room, () => room.screen() === "podium")];
    expect(
      both
        .filter((id) => modeOf(id).isMinigame)
        .slice(0, 8)
        .sort(),
    ).toEqual([...MINIGAME_IDS].sort());
  });

  test("follows the vote, in which a phone counts once", () => {
    const room = started(["ann", "bo", "cy"]);
    skipTo(room, () => room.status("ann").ballot);
    const [one, other] = room.status("ann").ballot.choices.map(({ id }) => id);
    for (const game of [one, one, one, "feast"]) room.ask("ann", "vote", { game });
    for (const id of ["bo", "cy"]) room.ask(id, "vote", { game: other });
    room.run(11.1);
    expect(modeIn(room)).toBe(other);
  });

  test("is paused, skipped and ended only by the captain", () => {
    const room = started(["ann", "bo"]);
    endMinigame(room);
    room.ask("ann", "pause");
    room.run(30);
    for (const type of ["resume", "skip", "to-lobby"]) room.ask("bo", type);
    room.run(30);
    expect(room.screen()).toBe("standings");
    room.ask("ann", "to-lobby");
    expect([room.screen(), room.seat("bo").wins]).toEqual(["podium", 1]);
  });
});

describe("a crowd", () => {
  const crowdIn = (room) => room.party.seats.filter(({ isPlaying }) => !isPlaying).map(({ device }) => device.id);

  test("earns the round's average, and a point for backing its winner", () => {
    const room = started(phoneIds(18));
    const [backer, other] = crowdIn(room);
    room.ask(backer, "back", { player: room.seat("phone 0").id });
    endMinigame(room, (_id, index) => 8 - (index % 8));
    expect(pointsOf(room, ["phone 0", backer, other])).toEqual([10, 7, 6]);
  });

  test("keeps a sleeper's turn for later", () => {
    const room = started(phoneIds(18));
    const [sleeper, awake] = crowdIn(room);
    room.drop(sleeper);
    endMinigame(room);
    room.run(11.1);
    expect([sleeper, awake].map((id) => room.seat(id).isPlaying)).toEqual([false, true]);
    room.join(sleeper);
    endMinigame(room);
    room.run(11.1);
    expect(room.seat(sleeper).isPlaying).toBe(true);
  });

  test("changes nothing in the world, whether it floods or keeps silent", () => {
    const [silent, flooding] = [false, true].map((floods) => {
      const room = started(phoneIds(25));
      const crowd = floods ? crowdIn(room) : [];
      let most = { treats: 0, cheers: 0 };
      room.run(25, () => {
        for (const id of crowd)
          for (const type of ["cheer", "treat", "back", "pause", "skip"])
            room.ask(id, type, { player: room.seat("phone 0").id });
        const { treats } = room.party.screen;
        most = {
          treats: Math.max(most.treats, treats.length),
          cheers: Math.max(most.cheers, cheeringIn(room.party).length),
        };
      });
      return { hash: hashWorld(room.party.world), most };
    });
    expect(flooding).toEqual({ hash: silent.hash, most: { treats: 1, cheers: 6 } });
  });
});

test("a stand-in makes way at the next round, and the Cup's own bots stay", () => {
  const room = partyOf(["ann", "bo"], "seed=1&bots=0");
  for (const _bot of [1, 2]) room.choose("bots", "more");
  room.startPlaying();
  const bots = () => room.party.seats.filter(isBot).map(({ id }) => id);
  const own = bots();
  room.ask("bo", "leave");
  endMinigame(room);
  room.run(11.1);
  expect(bots()).toEqual(own);
});

test("a clover waits for a guest who wakes after the round has begun", () => {
  const room = partyOf(["ann", "bo"], "seed=1&bots=0");
  room.drop("bo");
  room.startPlaying();
  room.seat("bo").entry = { ...room.seat("bo").entry, slump: 2 };
  room.join("bo");
  room.run(0.1);
  expect(room.spider("bo").luck).toBe(1.5);
});

test("a guest who has just voted is not cleared as idle", () => {
  const room = started(["ann", "bo", "cy"]);
  skipTo(room, () => room.status("ann").ballot);
  room.ask("bo", "vote", { game: room.status("bo").ballot.choices[0].id });
  room.ask("ann", "clear");
  expect(room.party.seats.map(({ device }) => device.id)).toEqual(["ann", "bo"]);
});

test("in a race a phone says its place, and its partner if it has one", () => {
  const room = started(phoneIds(9), "mode=dewdrops&seed=1&bots=0");
  const { seats, world } = room.party;
  const scoreOf = (seat) => say(room.status(seat.device.id).score);
  expect(scoreOf(seats[1])).toBe("0 drops");
  room.run(3.1);
  for (const [index, { tally }] of world.spiders.entries()) tally.merit = index === 1 ? 9 : 2;
  expect([seats[1], seats[0]].map(scoreOf)).toEqual(["1st · 9 drops", `2nd · 2 drops · with ${seats[8].name}`]);
});
