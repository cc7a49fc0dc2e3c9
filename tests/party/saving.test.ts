import { describe, expect, test } from "vitest";
import { memoryStorage } from "../../scripts/support/storage.ts";
import { say } from "../../shared/browser/say.ts";
import { botsFor } from "../../shared/party/settings.ts";
import { Replay } from "../../shared/party/sideshows.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { partyOf, phoneIds } from "../support/party.ts";
import version1 from "../support/stored-version-1.json" with { type: "json" };

const GUESTS = ["ann", "bob"];

function inMidMatch() {
  const room = partyOf(GUESTS, "seed=1&bots=2&arena=pond");
  room.ask("bob", "rename", { name: "蜘蛛" });
  room.ask("ann", "make-captain", { player: room.seat("bob").id });
  room.ask("bob", "set-lock", { locked: true });
  room.choose("casting", "on");
  room.startPlaying();
  room.run(15);
  return room;
}

const whoIsIn = ({ party }) => party.seats.map(({ id, name, team, device, wins }) => [id, name, team, device, wins]);

describe("a reload", () => {
  test("keeps the match, the seats, the captain, the lock and what was taught, and counts down", () => {
    const room = inMidMatch();
    const again = room.reload(GUESTS);
    const kept = ({ party }) => [hashWorld(party.world), party.settings, party.screen.match, party.learnt, party.door];
    expect([kept(again), whoIsIn(again), again.captain()]).toEqual([kept(room), whoIsIn(room), "bob"]);
    expect(again.status("ann").screen).toBe("countdown");
  });

  test("keeps a pause that somebody asked for, and not one for a hidden page", () => {
    const room = inMidMatch();
    room.runner.dispatch({ type: "set-hidden", isHidden: true });
    const shown = room.reload(GUESTS);
    shown.runner.dispatch({ type: "set-hidden", isHidden: false });
    expect(shown.screen()).toBe("match");
    shown.ask("host", "pause");
    expect(shown.reload(GUESTS).screen()).toBe("paused");
  });

  test("leaves a guest who has paused their Resume, even if the captain is back first", () => {
    const room = inMidMatch();
    room.ask("ann", "pause");
    const again = room.reload(["bob"]);
    again.run(1);
    again.join("ann");
    expect(again.status("ann")).toMatchObject({ screen: "paused", mayResume: true });
  });

  test("at the results shows the same results and the same replay, and counts the win once", () => {
    const room = inMidMatch();
    room.run(15);
    room.win("ann");
    const again = room.reload(GUESTS);
    const replayed = ({ recorder, party }) => {
      const replay = new Replay(recorder.best, party.screen.match.start);
      for (const _inputs of recorder.best.inputs) replay.tick();
      return [hashWorld(replay.game.world), recorder.best.caption];
    };
    expect([again.party.screen, replayed(again), again.seat("ann").wins]).toEqual([
      room.party.screen,
      replayed(room),
      1,
    ]);
  });

  test("gives a guest who had left their own spider, and not the leading bot's", () => {
    const room = inMidMatch();
    const { id } = room.seat("ann");
    room.ask("bob", "set-lock", { locked: false });
    room.party.world.mode.teams[0].banked = 5;
    room.party.world.mode.teams[3].banked = 30;
    room.ask("ann", "leave");
    expect(room.reload(["bob", "ann"]).seat("ann").id).toBe(id);
  });

  test("keeps whose turn it is, whoever is back first", () => {
    const ids = phoneIds(19);
    const again = partyOf(ids).reload(ids.toReversed());
    expect(ids.filter((id) => !again.seat(id).isPlaying)).toEqual(ids.slice(16));
  });

  test("at another address takes that set-up, and keeps the guests", () => {
    const again = inMidMatch().reload(GUESTS, { query: "arena=desert" });
    expect([again.screen(), again.display().options.arena, again.seat("bob").name]).toEqual([
      "lobby",
      "desert",
      "蜘蛛",
    ]);
  });

  test("after an update keeps the seats and the choices, and leaves the old build's match behind", () => {
    const room = inMidMatch();
    const again = room.reload(GUESTS, { build: "2" });
    expect([again.screen(), again.captain(), whoIsIn(again), again.recorder.best]).toEqual([
      "lobby",
      "bob",
      whoIsIn(room),
      null,
    ]);
    expect([again.display().options.arena, again.party.settings.casting]).toEqual(["pond", true]);
  });

  test("with a web that cannot be put together keeps the seats, in the lobby", () => {
    const room = inMidMatch();
    const { knots } = room.party.world.web;
    knots.delete([...knots.keys()][0]);
    const damaged = room.reload(GUESTS);
    expect([damaged.screen(), whoIsIn(damaged)]).toEqual(["lobby", whoIsIn(room)]);
  });

  test("keeps the seats that version 2 stored as a list", () => {
    const room = inMidMatch();
    const session = memoryStorage();
    const value = { query: "", build: "earlier", party: { ...room.party, world: null } };
    session.setItem("silkparty.party", JSON.stringify({ version: 2, value }));
    expect(whoIsIn(partyOf([], "", { session }))).toEqual(whoIsIn(room));
  });

  test("with a damaged world goes to the lobby, and with an unreadable party starts afresh", () => {
    const room = inMidMatch();
    room.party.world.spiders[0].locomotion = { kind: "knot", knot: -1, hold: null };
    const damaged = room.reload(GUESTS);
    expect(() => damaged.run(4)).toThrow("no knot");
    expect([damaged.screen(), whoIsIn(damaged)]).toEqual(["lobby", whoIsIn(room)]);
    const { session } = room;
    session.setItem("silkparty.party", session.getItem("silkparty.party").slice(0, 99));
    expect(partyOf([], "mode=feast&seed=1", { session }).party.seats).toEqual([]);
  });
});

/** These are the values that the first release's pages wrote, in a real browser. */
describe("what version 1 stored", () => {
  function open(items, query = JSON.parse(items["silkparty.party"]).value.query) {
    const [session, local] = [memoryStorage(), memoryStorage()];
    for (const [key, text] of Object.entries(items)) session.setItem(key, text);
    for (const [key, text] of Object.entries(version1.host)) local.setItem(key, text);
    return { ...partyOf([], query, { session, local }), local, before: JSON.parse(items["silkparty.party"]).value };
  }

  test.each(["feastMatch", "showtimeLobby", "afterThreeModes"])("opens whole: %s", (name) => {
    const room = open(version1[name]);
    const { party, before } = room;
    const people = before.seats
      .filter(({ device }) => device.kind !== "bot")
      .map(({ helped, ...seat }) => ({ ...seat, assisted: helped }));
    const { mode, bots, botSkill, casting, seed } = before.settings;
    for (const opened of [party, room.reload([]).party, room.reload([], { build: "2" }).party]) {
      expect(opened.seats.filter(({ device }) => device.kind !== "bot")).toMatchObject(people);
      expect(opened).toMatchObject({
        screen: { kind: "lobby" },
        captain: before.captain,
        nextSeed: seed,
        settings: { mode, bots, botSkill, casting },
        door: { isLocked: before.isLocked, barred: before.barred, admitted: before.admitted },
      });
      expect(Object.keys(opened.matchesPlayed)).toEqual(before.modesPlayed);
      // A lesson that no mode teaches any more is forgotten.
      expect(opened.learnt.length).toBe(
        before.learnt.filter((card) => !/^lesson (crumbs|gadgets|mending)$/.test(card)).length,
      );
    }
  });

  test("keeps each mode's choices, the lock and the kick", () => {
    const feast = open(version1.feastMatch);
    expect(feast.display().options).toMatchObject({
      arena: "pond",
      bugs: ["larva", "snail", "flea"],
      target: 1,
      isDebut: false,
    });
    expect([feast.join(feast.before.barred[0]), feast.join("stranger"), botsFor(feast.party)]).toEqual([
      "kicked",
      "locked",
      1,
    ]);
    const show = open(version1.showtimeLobby);
    expect(show.display().signs.map(({ value }) => say(value))).toEqual(["Showtime", "Daredevil", "Ann", "1", "On"]);
    show.choose("mode", "feast");
    expect(show.display().options).toMatchObject({ length: "long", target: 90 });
  });

  test("keeps its records, and writes them as before", () => {
    const room = open(version1.afterThreeModes, "mode=blight");
    const recordAt = (key) => JSON.parse(version1.host[`silkparty.${key}`]).value;
    expect(room.party.records).toEqual({
      feast: recordAt("best-times"),
      blight: recordAt("blight-levels-won"),
      "closing-time": recordAt("closing-time-best"),
    });
    expect(room.display().options.level).toBe(2);
    expect(Object.fromEntries(room.local.items)).toEqual(version1.host);
  });
});
