import { describe, expect, test } from "vitest";
import { FixedStep } from "../../host/pages/tv/fixed-step.ts";
import { memoryStorage } from "../../scripts/support/storage.ts";
import { say } from "../../shared/browser/say.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { readAddress } from "../../shared/party/address.ts";
import { inspect } from "../../shared/party/inspect.ts";
import { botsIn, peopleIn } from "../../shared/party/seats.ts";
import { botsFor } from "../../shared/party/settings.ts";
import { partyOf, phoneIds } from "../support/party.ts";

describe("seats", () => {
  test("eight play alone, and the next eight pair up with them, all with different names", () => {
    const all = partyOf(phoneIds(16)).party.seats;
    expect(new Set(all.slice(0, 8).map((seat) => seat.team)).size).toBe(8);
    expect(all.slice(8).map((seat) => seat.team)).toEqual(all.slice(0, 8).map((seat) => seat.team));
    expect(new Set(all.map((seat) => seat.name)).size).toBe(16);
  });

  test("a 17th waits in the crowd, and gets the next free place", () => {
    const room = partyOf(phoneIds(17));
    expect(room.spider("phone 16")).toBeUndefined();
    room.ask("phone 3", "leave");
    room.run(0.1);
    expect(room.spider("phone 16")).toBeDefined();
    expect(room.party.world.spiders).toHaveLength(16);
  });

  test.each([
    [64, 29.9, true],
    [64, 30.1, false],
    [17, 130, true],
  ])("in a match of %d phones, one that drops for %d s keeps its spider: %s", (phones, seconds, isKept) => {
    const room = partyOf(phoneIds(phones), "seed=1&bots=0&target=999");
    room.startPlaying();
    room.drop("phone 3");
    room.ask("host", "pause");
    room.run(seconds);
    expect([room.seat("phone 3") !== undefined, room.join("newcomer")]).toEqual([
      isKept,
      phones === 64 && isKept ? "room-full" : null,
    ]);
  });

  test("a phone that is away at the start joins when it wakes", () => {
    const room = partyOf(["ann", "bo"]);
    room.drop("bo");
    room.startPlaying();
    expect(room.party.world.mode.teams).toHaveLength(1);
    room.join("bo");
    room.run(0.01);
    expect(room.party.world.mode.teams).toHaveLength(2);
  });

  test("a phone that joins during the results plays in the rematch", () => {
    const room = partyOf(["ann"]);
    room.startPlaying();
    room.win("ann");
    room.join("bo");
    expect(room.message("bo")).toMatch(/next match/);
    room.run(2);
    room.ask("ann", "start");
    expect(room.spider("bo")).toBeDefined();
  });
});

test.each(MODE_IDS)("a guest turns their own assist on and off in the middle of %s", (mode) => {
  const room = partyOf(["ann", "bo"], `seed=1&mode=${mode}`);
  room.startPlaying();
  for (const assisted of [true, false]) {
    room.ask("bo", "set-assist", { player: room.seat("bo").id, assisted });
    room.run(0.1);
    expect([room.status("bo").assisted, room.spider("bo").assisted, room.spider("ann").assisted]).toEqual([
      assisted,
      assisted,
      false,
    ]);
  }
});

describe("the captain", () => {
  test("is the first phone, and alone may start, set up and end a match", () => {
    const room = partyOf(["ann", "bo"]);
    const askAll = (id) => {
      room.choose("length", "short", id);
      room.ask(id, "set-assist", { player: room.seat(id === "bo" ? "ann" : "bo").id, assisted: true });
      room.ask(id, "start");
    };
    room.ask("bo", "make-captain", { player: room.seat("bo").id });
    askAll("bo");
    expect([room.screen(), room.display().options.length, room.seat("ann").assisted]).toEqual([
      "lobby",
      "normal",
      false,
    ]);
    askAll("ann");
    room.ask("bo", "to-lobby");
    expect(room.party.world.mode.teams.map((team) => team.exactTarget)).toEqual([35, 35]);
    expect(room.spider("bo").assisted).toBe(true);
  });

  test("survives a short drop, and passes on after a long one", () => {
    const room = partyOf(["ann", "bo"]);
    room.drop("ann");
    room.run(9);
    expect(room.captain()).toBe("ann");
    room.run(2);
    room.join("ann");
    expect(room.captain()).toBe("bo");
  });

  test("can hand the role over", () => {
    const room = partyOf(["ann", "bo"]);
    room.ask("ann", "make-captain", { player: room.seat("bo").id });
    expect(room.captain()).toBe("bo");
  });
});

describe("a match", () => {
  test("stays at tick 0 through its countdown", () => {
    const room = partyOf(["ann"]);
    room.ask("ann", "start");
    room.run(3);
    expect(room.party.world.tick).toBe(0);
    room.run(1);
    expect(room.party.world.tick).toBe(60);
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
      const screen = room.screen();
      for (const guest of guests) room.ask(guest, "pause");
      pauses += Number(room.screen() !== screen);
      room.run(1);
    }
    const stopped = seconds - room.party.world.tick / 60;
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
    const after = (seconds) => room.run(seconds) ?? room.screen();
    expect([after(9.9), after(0.2)]).toEqual(screens);
  });

  test("is paused by guests at most once a minute", () => {
    const room = partyOf(["ann", "bo", "cat"]);
    room.startPlaying();
    room.ask("bo", "pause");
    room.ask("bo", "resume");
    const mayPauseAfter = (seconds) => room.run(seconds) ?? room.status("cat").mayPause;
    expect([mayPauseAfter(62.9), mayPauseAfter(0.2)]).toEqual([false, true]);
  });

  test("that the captain paused is not resumed by a guest", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.ask("ann", "pause");
    room.ask("bo", "resume");
    expect(room.screen()).toBe("paused");
  });

  test.each([
    ["everybody has dropped", (room) => room.drop("ann"), (room) => room.join("ann")],
    [
      "the page is hidden",
      ({ runner }) => runner.dispatch({ type: "set-hidden", isHidden: true }),
      ({ runner }) => runner.dispatch({ type: "set-hidden", isHidden: false }),
    ],
  ])("waits while %s, and resumes by itself after a countdown", (_why, leave, comeBack) => {
    const room = partyOf(["ann"]);
    room.startPlaying();
    leave(room);
    room.run(2);
    const { tick } = room.party.world;
    room.run(5);
    comeBack(room);
    room.run(2.9);
    expect(room.party.world.tick).toBe(tick);
    room.run(1);
    expect(room.party.world.tick).toBeGreaterThan(tick);
  });

  test("has results that a masher cannot skip, and a rematch on a new web", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.win("bo");
    room.ask("ann", "start");
    expect(room.screen()).toBe("results");
    room.run(1.5);
    room.ask("ann", "start");
    expect([room.screen(), room.party.world.setup.seed]).toEqual(["match", 2]);
  });
});

describe("a lone team's best time", () => {
  function timeTrial(storage, seconds, query = "mode=feast&seed=1&bots=0") {
    const room = partyOf(["ann"], query, { local: storage });
    room.startPlaying();
    room.run(seconds);
    room.win("ann");
    const reason = say(room.party.screen.result.reason);
    return reason.includes("That is your best time") ? "best" : reason.match(/Your best is ([\d:]+)/)[1];
  }

  test("is remembered from party to party, for each target", () => {
    const storage = memoryStorage();
    expect([5, 3, 4, 9].map((seconds) => timeTrial(storage, seconds))).toEqual(["best", "best", "0:03", "0:03"]);
    expect(timeTrial(storage, 9, "target=7&bots=0")).toBe("best");
  });

  test.each(["{broken", '{"version":1,"value":[["x"]]}', "null"])("starts afresh if what is stored is %s", (text) => {
    const storage = memoryStorage();
    storage.setItem("silkparty.best-times", text);
    expect([1, 2].map((seconds) => timeTrial(storage, seconds))).toEqual(["best", "0:01"]);
  });
});

test.each([
  [
    "mode=Feast&arena=pond&seed=0&target=5&level=",
    { seed: 0, settings: { options: { feast: { arena: "pond", target: 5 } } } },
    [],
  ],
  ["arena=moon&target=-3", { settings: { options: {} } }, [/arena=moon.*windowsill/, /target=-3.*1 to 999/]],
  ["Mode=Closing+Time&BOTS=3", { settings: { mode: "closing-time", bots: 3 } }, []],
  ["level=4&mode=blight", { settings: { options: { blight: { level: 4 } } } }, []],
  ["mode=showtime&level=5", { settings: { mode: "showtime" } }, [/level=5.*1 to 4/]],
  [
    "mode=blight&arena=pond",
    { settings: { options: { feast: { arena: "pond" } } } },
    [/arena=pond, which Blight does not use/],
  ],
  ["bot=3", { settings: { bots: null } }, [/bot=3.*It takes mode, bots, seed, rounds, arena, target, level/]],
  ["bots=1&bots=2", { settings: { bots: 1 } }, [/bots=2.*only once/]],
])("the address ?%s is understood, or named", (query, expected, words) => {
  const { problems, ...setUp } = readAddress(new URLSearchParams(query));
  expect(setUp).toMatchObject(expected);
  expect(problems.map(say)).toEqual(words.map((pattern) => expect.stringMatching(pattern)));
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
  const bots = ({ party }) => botsIn(party).length;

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
    expect([room.screen(), bots(room), room.party.world.spiders.length]).toEqual(["match", count, people + count]);
  });

  test("are added and removed by the captain alone, and walk about the lobby", () => {
    const room = partyOf(["ann", "bo"]);
    for (const id of ["ann", "ann", "ann", "bo"]) room.choose("bots", "more", id);
    room.run(0.1);
    const { position } = room.party.world.spiders[2];
    room.run(3);
    expect(bots(room)).toBe(3);
    expect(room.party.world.spiders[2].position).not.toEqual(position);
    for (const id of ["ann", "ann"]) room.choose("bots", "fewer", id);
    room.run(0.1);
    expect(room.party.world.spiders).toHaveLength(3);
  });

  test("give way to people in a full lobby", () => {
    const room = partyOf(["ann"], "bots=15");
    room.join("bo");
    expect([peopleIn(room.party).length, bots(room)]).toEqual([2, 14]);
  });

  test("a late joiner takes over the one that is doing worst, and the captain's choice stands", () => {
    const room = partyOf(["ann"], "mode=feast&seed=1&bots=3");
    room.startPlaying();
    const { world } = room.party;
    for (const [index, banked] of [10, 20, 5, 8].entries()) world.mode.teams[index].banked = banked;
    room.join("bo");
    expect([room.spider("bo"), bots(room), botsFor(room.party)]).toEqual([world.spiders[2], 2, 3]);
    room.run(1);
    expect(room.spider("bo").command).toMatchObject({ x: 0, y: 0 });
  });

  test.each([
    ["a bot that has passed a person", 1, 2],
    ["the only bot, which leads", 1, 1],
    ["the leading team, when it is the smallest", 15, 0],
  ])("a late joiner is not given %s", (_title, people, count) => {
    const room = partyOf(phoneIds(people), `mode=feast&seed=1&bots=${count}`);
    room.startPlaying();
    const { teams } = room.party.world.mode;
    const ahead = teams.slice(-Math.max(1, count));
    for (const [index, team] of ahead.entries()) team.banked = 30 + index;
    room.join("late");
    room.run(0.01);
    expect(teams.find(({ id }) => id === room.seat("late").team).banked).toBe(0);
  });

  test("a late joiner's spider is pointed out for long enough to look up, whether it is new or was a bot's", () => {
    const room = partyOf(["ann"], "bots=1");
    const sought = () => ["ann", "bo", "cat"].map((id) => room.seat(id).soughtUntil > room.party.now);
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
    expect(inspect(room.display(), null).players[1]).toMatchObject({ connected: false, bot: false });
    room.join("bo");
    room.run(0.1);
    expect(room.spider("bo").command).toMatchObject({ x: 0, y: 0 });
  });

  test("one takes the place of a player who leaves in mid-match", () => {
    const room = partyOf(["ann", "bo"]);
    room.startPlaying();
    room.ask("ann", "leave");
    room.run(1);
    expect(inspect(room.display(), null).players.map(({ bot }) => bot)).toEqual([true, false]);
    expect(room.captain()).toBe("bo");
  });

  test("do not play on when the only person has dropped", () => {
    const room = partyOf(["ann"], "mode=feast&seed=1");
    room.startPlaying();
    room.drop("ann");
    room.run(2);
    expect(room.screen()).toBe("paused");
  });
});
