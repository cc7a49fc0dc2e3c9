import { describe, expect, test } from "vitest";
import { FixedStep } from "../../host/loop.ts";
import { readSettings } from "../../host/party/address-settings.ts";
import { inspect } from "../../host/party/inspect.ts";
import { statusFor } from "../../host/party/status.ts";
import { memoryShelf } from "../../scripts/support/shelf.ts";
import { partyOf, phoneIds } from "../support/party.ts";

describe("seats", () => {
  test("eight play alone, and the next eight pair up with them, all with different names", () => {
    const { all } = partyOf(phoneIds(16)).party.seats;
    expect(new Set(all.slice(0, 8).map((seat) => seat.team)).size).toBe(8);
    expect(all.slice(8).map((seat) => seat.team)).toEqual(all.slice(0, 8).map((seat) => seat.team));
    expect(new Set(all.map((seat) => seat.name)).size).toBe(16);
  });

  test("a 17th waits, and gets the next free seat", () => {
    const room = partyOf(phoneIds(17));
    expect(room.seat("phone 16")).toBeUndefined();
    room.ask("phone 3", "leave");
    room.run(0.1);
    expect(room.spider("phone 16")).toBeDefined();
    expect(room.party.game.world.spiders).toHaveLength(16);
  });

  test.each([
    [17, 29.9, true],
    [17, 30.1, false],
    [16, 130, true],
  ])("in a match of %d phones, one that drops for %d s keeps its spider: %s", (phones, seconds, isKept) => {
    const room = partyOf(phoneIds(phones), "seed=1&bots=0&target=999");
    room.startPlaying();
    room.drop("phone 3");
    room.party.pause("host");
    room.run(seconds);
    expect([room.seat("phone 3") !== undefined, room.seat("phone 16") !== undefined]).toEqual([isKept, !isKept]);
  });

  test("a phone that is away at the start joins when it wakes", () => {
    const room = partyOf(["ann", "bo"]);
    room.drop("bo");
    room.startPlaying();
    expect(room.party.game.world.teams).toHaveLength(1);
    room.join("bo");
    expect(room.party.game.world.teams).toHaveLength(2);
  });

  test("a phone that joins during the results plays in the rematch", () => {
    const room = partyOf(["ann"]);
    room.startPlaying();
    room.win("ann");
    room.join("bo");
    expect(statusFor(room.party, room.seat("bo")).message).toMatch(/next match/);
    room.run(2);
    room.ask("ann", "start");
    expect(room.spider("bo")).toBeDefined();
  });
});

describe("the captain", () => {
  test("is the first phone, and alone may start, set up and end a match", () => {
    const room = partyOf(["ann", "bo"]);
    const askAll = (id) => {
      room.ask(id, "set-length", { length: "short" });
      room.ask(id, "set-help", { player: room.seat("bo").id, helped: true });
      room.ask(id, "start");
    };
    room.ask("bo", "make-captain", { player: room.seat("bo").id });
    askAll("bo");
    expect([room.party.stage.screen, room.party.settings.length, room.seat("bo").helped]).toEqual([
      "lobby",
      "normal",
      false,
    ]);
    askAll("ann");
    room.ask("bo", "to-lobby");
    expect(room.party.game.world.teams.map((team) => team.exactTarget)).toEqual([35, 21]);
  });

  test("survives a short drop, and passes on after a long one", () => {
    const room = partyOf(["ann", "bo"]);
    room.drop("ann");
    room.run(9);
    expect(room.party.seats.captain).toBe(room.seat("ann"));
    room.run(2);
    room.join("ann");
    expect(room.party.seats.captain).toBe(room.seat("bo"));
  });

  test("can hand the role over", () => {
    const room = partyOf(["ann", "bo"]);
    room.ask("ann", "make-captain", { player: room.seat("bo").id });
    expect(room.party.seats.captain).toBe(room.seat("bo"));
  });
});

describe("a match", () => {
  test("stays at tick 0 through its countdown", () => {
    const room = partyOf(["ann"]);
    room.ask("ann", "start");
    room.run(3);
    expect(room.party.game.world.tick).toBe(0);
    room.run(1);
    expect(room.party.game.world.tick).toBe(60);
  });

  test("keeps its teams: nobody changes sides once it has started", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.ask("bo", "pick-team", { team: "red" });
    room.run(0.1);
    expect(room.spider("bo").team).toBe("blue");
  });

  test("runs nine tenths of the time however its guests pause, give or take the last pause", () => {
    const guests = ["bo", "cat", "dan"];
    const room = partyOf(["ann", ...guests], "seed=1&bots=0&target=999");
    room.startPlaying();
    const seconds = 290;
    let pauses = 0;
    for (let second = 0; second < seconds; second++) {
      const { screen } = room.party.stage;
      for (const guest of guests) room.ask(guest, "pause");
      pauses += Number(room.party.stage.screen !== screen);
      room.run(1);
    }
    const stopped = seconds - room.party.game.world.tick / 60;
    expect(pauses).toBe(3);
    expect(stopped - 13).toBeLessThanOrEqual(seconds / 10);
  });

  test.each([
    ["goes on after 10 s", () => {}, ["paused", "match"]],
    ["goes on when that guest drops", (room) => room.drop("bo"), ["match", "match"]],
    ["stays paused if the captain says so", (room) => room.ask("ann", "pause"), ["paused", "paused"]],
  ])("that a guest paused %s", (_title, act, screens) => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.ask("bo", "pause");
    act(room);
    const after = (seconds) => room.run(seconds) ?? room.party.stage.screen;
    expect([after(9.9), after(0.2)]).toEqual(screens);
  });

  test("is paused by guests at most once a minute", () => {
    const room = partyOf(["ann", "bo", "cat"]);
    room.startPlaying();
    room.ask("bo", "pause");
    room.ask("bo", "resume");
    const mayPauseAfter = (seconds) => room.run(seconds) ?? statusFor(room.party, room.seat("cat")).mayPause;
    expect([mayPauseAfter(62.9), mayPauseAfter(0.2)]).toEqual([false, true]);
  });

  test("that the captain paused is not resumed by a guest", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.ask("ann", "pause");
    room.ask("bo", "resume");
    expect(room.party.stage.screen).toBe("paused");
  });

  test.each([
    ["everybody has dropped", (room) => room.drop("ann"), (room) => room.join("ann")],
    [
      "the page is hidden",
      ({ party }) => Object.assign(party, { isHidden: true }),
      ({ party }) => Object.assign(party, { isHidden: false }),
    ],
  ])("waits while %s, and resumes by itself after a countdown", (_why, leave, comeBack) => {
    const room = partyOf(["ann"]);
    room.startPlaying();
    leave(room);
    room.run(2);
    const { tick } = room.party.game.world;
    room.run(5);
    comeBack(room);
    room.run(2.9);
    expect(room.party.game.world.tick).toBe(tick);
    room.run(1);
    expect(room.party.game.world.tick).toBeGreaterThan(tick);
  });

  test("has results that a masher cannot skip, and a rematch on a new web", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.win("bo");
    room.ask("ann", "start");
    expect(room.party.stage.screen).toBe("results");
    room.run(1.5);
    room.ask("ann", "start");
    expect([room.party.stage.screen, room.party.game.world.setup.seed]).toEqual(["match", 2]);
  });
});

describe("a lone team's best time", () => {
  function timeTrial(shelf, seconds, query = "seed=1&bots=0") {
    const room = partyOf(["ann"], query, shelf);
    room.startPlaying();
    room.run(seconds);
    room.win("ann");
    const { reason } = room.party.stage.conclusion;
    return reason.includes("That is your best time") ? "best" : reason.match(/Your best is ([\d:]+)/)[1];
  }

  test("is remembered from party to party, for each target", () => {
    const shelf = memoryShelf();
    expect([5, 3, 4, 9].map((seconds) => timeTrial(shelf, seconds))).toEqual(["best", "best", "0:03", "0:03"]);
    expect(timeTrial(shelf, 9, "target=7&bots=0")).toBe("best");
  });

  test.each(["{broken", '{"version":1,"value":[["x"]]}', "null"])("starts afresh if what is stored is %s", (text) => {
    const shelf = memoryShelf();
    shelf.setItem("silkparty.best-times", text);
    expect([1, 2].map((seconds) => timeTrial(shelf, seconds))).toEqual(["best", "0:01"]);
  });
});

test("the address preselects the set-up, and what is wrong in it is named", () => {
  expect(readSettings(new URLSearchParams("mode=Feast&arena=windowsill&seed=0&target=5&level="))).toMatchObject({
    settings: { seed: 0, target: 5 },
    problems: [],
  });
  const { settings, problems } = readSettings(new URLSearchParams("arena=moon&target=-3"));
  expect(settings).toMatchObject({ arena: { id: "windowsill" }, target: null });
  expect(problems).toEqual([
    expect.stringMatching(/arena=moon.*windowsill/),
    expect.stringMatching(/target=-3.*1 to 999/),
  ]);
});

test.each([
  ["Mode=Closing+Time&BOTS=3", { mode: { id: "closing-time" }, bots: 3 }, []],
  ["bot=3", { bots: null }, [/bot=3.*It takes mode, level, arena, bots, target, seed/]],
  ["bots=1&bots=2", { bots: 1 }, [/bots=2.*only once/]],
])("the address ?%s is understood, or named", (query, settings, problems) => {
  expect(readSettings(new URLSearchParams(query))).toMatchObject({
    settings,
    problems: problems.map((words) => expect.stringMatching(words)),
  });
});

test("the fixed step keeps real time at any frame rate, and does not lurch after a stall", () => {
  for (const frameMs of [7, 16, 100]) {
    const loop = new FixedStep();
    let ticks = 0;
    for (let now = 0; now <= 11_200; now += frameMs) ticks += loop.ticksDue(now);
    expect(Math.abs(ticks - 672)).toBeLessThanOrEqual(1);
    expect(loop.ticksDue(60_000)).toBeLessThanOrEqual(16);
  }
});

describe("bots", () => {
  const bots = ({ party }) => party.seats.bots.length;

  test.each([
    [1, "", 3],
    [2, "", 0],
    [1, "bots=0", 0],
    [2, "bots=5", 5],
    [14, "bots=5", 2],
    [0, "bots=4", 4],
  ])("%d people with ?%s play with %d", (people, query, count) => {
    const room = partyOf(phoneIds(people), query);
    room.startPlaying();
    expect([room.party.stage.screen, bots(room), room.party.game.world.spiders.length]).toEqual([
      "match",
      count,
      people + count,
    ]);
  });

  test("are added and removed by the captain alone, and walk about the lobby", () => {
    const room = partyOf(["ann", "bo"]);
    room.ask("ann", "set-bots", { count: 3 });
    room.ask("bo", "set-bots", { count: 9 });
    room.run(0.1);
    const { position } = room.party.game.world.spiders[2];
    room.run(3);
    expect(bots(room)).toBe(3);
    expect(room.party.game.world.spiders[2].position).not.toEqual(position);
    room.ask("ann", "set-bots", { count: 1 });
    room.run(0.1);
    expect(room.party.game.world.spiders).toHaveLength(3);
  });

  test("give way to people in a full lobby", () => {
    const room = partyOf(["ann"], "bots=15");
    room.join("bo");
    expect([room.party.seats.people.length, bots(room)]).toEqual([2, 14]);
  });

  test("a late joiner takes over the one that is doing worst, and the captain's choice stands", () => {
    const room = partyOf(["ann"], "seed=1&bots=3");
    room.startPlaying();
    const { world } = room.party.game;
    for (const [index, banked] of [10, 20, 5, 8].entries()) world.teams[index].banked = banked;
    room.join("bo");
    expect([room.spider("bo"), bots(room), room.party.botsToCome]).toEqual([world.spiders[2], 2, 3]);
    room.run(1);
    expect(room.spider("bo").command).toMatchObject({ x: 0, y: 0 });
  });

  test.each([
    ["a bot that has passed a person", 1, 2],
    ["the only bot, which leads", 1, 1],
    ["the leading team, when it is the smallest", 15, 0],
  ])("a late joiner is not given %s", (_title, people, count) => {
    const room = partyOf(phoneIds(people), `seed=1&bots=${count}`);
    room.startPlaying();
    const { teams } = room.party.game.world;
    const ahead = teams.slice(-Math.max(1, count));
    for (const [index, team] of ahead.entries()) team.banked = 30 + index;
    room.join("late");
    expect(teams.find(({ id }) => id === room.seat("late").team).banked).toBe(0);
  });

  test("a late joiner's spider is pointed out for long enough to look up, whether it is new or was a bot's", () => {
    const room = partyOf(["ann"], "bots=1");
    const sought = () => ["ann", "bo", "cat"].map((id) => room.seat(id).soughtUntil > room.party.surroundings.now());
    room.startPlaying();
    room.join("bo");
    room.join("cat");
    room.run(5);
    expect(sought()).toEqual([false, true, true]);
    room.run(2);
    room.ask("ann", "locate");
    expect(sought()).toEqual([true, false, false]);
  });

  test("one minds a dropped phone's spider after 5 s, and hands it back", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    const { position } = room.spider("bo");
    room.drop("bo");
    room.run(4.9);
    expect(room.spider("bo").position).toEqual(position);
    room.run(4);
    expect(room.spider("bo").position).not.toEqual(position);
    expect(inspect(room.party, null).players[1]).toMatchObject({ connected: false, bot: false });
    room.join("bo");
    room.run(0.1);
    expect(room.spider("bo").command).toMatchObject({ x: 0, y: 0 });
  });

  test("one takes the place of a player who leaves in mid-match", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.ask("ann", "leave");
    room.run(1);
    expect(inspect(room.party, null).players.map(({ bot }) => bot)).toEqual([true, false]);
    expect(room.party.seats.captain).toBe(room.seat("bo"));
  });

  test("do not play on when the only person has dropped", () => {
    const room = partyOf(["ann"], "seed=1");
    room.startPlaying();
    room.drop("ann");
    room.run(2);
    expect(room.party.stage.screen).toBe("paused");
  });
});
