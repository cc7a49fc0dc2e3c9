// What the big screen is told to show around a match.

import { describe, expect, test } from "vitest";
import { Quality } from "../../host/view/quality.ts";
import { say } from "../../shared/browser/say.ts";
import { IDLE_COMMAND, pressed } from "../../shared/protocol/command.ts";
import { partyOf } from "../support/party.ts";

const send = (room, id, command) => room.runner.dispatch({ type: "command", player: room.seat(id).id, command });

describe("the demonstration", () => {
  function starting() {
    const room = partyOf(["ann", "bo"], "mode=feast&seed=1&bots=1", { demonstrates: true });
    room.ask("host", "start");
    return room;
  }

  test("lasts 6 s with the match held still, and comes only at a party's first go at each game", () => {
    const room = starting();
    room.run(5.9);
    expect([room.screen(), room.party.world.tick]).toEqual(["intro", 0]);
    room.run(0.2);
    expect([room.screen(), room.display().count]).toEqual(["match", 3]);
    room.ask("host", "restart");
    expect(room.screen()).toBe("match");
    room.ask("host", "to-lobby");
    room.choose("mode", "blight");
    room.ask("host", "start");
    expect(room.screen()).toBe("intro");
  });

  test("ends early once every person who is here has pressed, and that press does nothing in the match", () => {
    const room = starting();
    send(room, "ann", pressed(IDLE_COMMAND));
    room.run(1);
    expect([room.screen(), room.display().ready]).toEqual(["intro", [room.seat("ann").id]]);
    send(room, "bo", pressed(IDLE_COMMAND));
    room.run(0.1);
    expect(room.screen()).toBe("match");
    room.run(3.5);
    expect(room.spider("bo").tally.jumps).toBe(0);
  });

  test("waits during a pause, and outlives a reload", () => {
    const room = starting();
    room.ask("host", "pause");
    room.run(10);
    const reloaded = room.reload(["ann", "bo"]);
    reloaded.ask("host", "resume");
    expect(reloaded.screen()).toBe("intro");
  });
});

test("a spider is pointed out after a spell of not moving, until it moves or its player has clearly gone", () => {
  const room = partyOf(["ann", "bo"], "mode=feast&seed=1&bots=1");
  const sought = () =>
    ["ann", "bo", "bot 1"].map((id) => room.display().seats.find((seat) => seat.id === room.seat(id).id).isSought);
  room.startPlaying();
  expect(sought()).toEqual([false, false, false]);
  room.run(4);
  expect(sought()).toEqual([true, true, false]);
  send(room, "ann", { ...IDLE_COMMAND, x: 1 });
  expect(sought()).toEqual([false, true, false]);
  room.run(12);
  expect(sought()).toEqual([true, false, false]);
});

test("a death moves the others forward, and everyone is shown the same finish", () => {
  const room = partyOf(["ann", "bo"]);
  room.startPlaying();
  const [ann, bo] = room.party.world.mode.teams;
  Object.assign(ann, { banked: 30, exactTarget: 50 });
  Object.assign(bo, { banked: 30 });
  expect(room.display().runners.map(({ share }) => share)).toEqual([0.6, 0.5]);
  expect(["ann", "bo"].map((id) => say(room.status(id).score))).toEqual(["1st · 36 / 60", "2nd · 30 / 60"]);
});

describe("quality", () => {
  /** `frameMsAt` is how long a machine takes for a frame at a level. */
  function settled(frameMsAt) {
    const quality = new Quality();
    for (let ms = 0, frame = 0; ms < 30_000; ms += frameMsAt(quality.level, frame++)) quality.noteFrame(ms);
    return quality.level;
  }

  test.each([
    ["a quick machine", () => 16.7, 2560],
    ["a quick machine that hiccups", (_level, frame) => (frame % 40 === 0 ? 400 : 16.7), 2560],
    ["a display of 30 frames a second", () => 33.3, 2560],
    ["a machine that manages 720p", ({ width }) => Math.max(16.7, (width / 1280) ** 2 * 16), 1280],
    ["a hopeless machine", () => 90, 960],
  ])("%s settles where it should", (_machine, frameMsAt, width) => {
    expect(settled(frameMsAt)).toEqual({ width, hasAmbience: width === 2560 });
  });
});
