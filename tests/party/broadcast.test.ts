import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { expect, describe as group, test } from "vitest";
import { ScriptedParty } from "../../scripts/support/party.ts";
import { Broadcaster } from "../../shared/broadcast/broadcaster.ts";
import { JitterBuffer } from "../../shared/broadcast/jitter-buffer.ts";
import { Mirror } from "../../shared/broadcast/mirror.ts";
import { Joiner, MOST_SLICES, piecesOf, SLICE_BYTES } from "../../shared/broadcast/pieces.ts";
import { fieldsShownOf } from "../../shared/broadcast/shown.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { Recorder, Replay } from "../../shared/party/sideshows.ts";
import { sourceOf } from "../../shared/party/source.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";

/** A party whose broadcast goes straight to whichever mirrors have been sent a keyframe. */
function broadcastOf(query, guests = 3) {
  const scripted = new ScriptedParty(query, "normal");
  scripted.seat(...Array.from({ length: guests }, (_, guest) => `Guest ${guest}`));
  const mirrors = new Map();
  const audience = new Set();
  const keyframes = [];
  const source = sourceOf(scripted.runner, new Recorder(null), (played) => broadcaster.follow(played));
  const broadcaster = new Broadcaster(source, "1", {
    broadcast: (piece) => audience.forEach((mirror) => void mirror.receive(piece)),
    keyframe(screens, piece) {
      keyframes.push(piece);
      for (const mirror of screens.map((id) => mirrors.get(id))) audience.add(mirror) && mirror.receiveKeyframe(piece);
    },
  });
  return {
    source,
    broadcaster,
    keyframes,
    party: scripted.runner.party,
    watch(build = "1") {
      const id = String(mirrors.size);
      broadcaster.owesKeyframe(id, true);
      return mirrors.set(id, new Mirror(build)).get(id);
    },
    run(ticks, task = {}) {
      for (let tick = 0; tick < ticks; tick++) {
        scripted.beginTick();
        source.tick();
        broadcaster.flush(task);
        for (const mirror of audience) while (mirror.ticksWaiting > 0) mirror.tick();
      }
    },
  };
}

const hashOn = (screen) => hashWorld(screen.describe().game.world);

test("a screen that comes at any moment of a Cup shows the host's worlds, standings and replays to the podium", () => {
  const { source, party, watch, run } = broadcastOf("rounds=3&seed=2&bots=0");
  const mirrors = [watch()];
  source.ask({ type: "start" });
  const screens = new Set();
  for (let second = 1; party.screen.kind !== "podium"; second++) {
    run(60);
    screens.add(mirrors[0].describe().screen);
    if (second === 25 || (party.screen.kind === "standings" && mirrors.length < 3)) mirrors.push(watch());
  }
  run(200);
  expect([...screens].sort()).toEqual(["match", "podium", "standings"]);
  const lastFrameOf = (clip) => {
    const replay = new Replay(clip);
    for (const _ of clip.inputs) replay.tick();
    return hashWorld(replay.game.world);
  };
  const display = source.describe();
  for (const mirror of mirrors) {
    expect([mirror.hashes.different, hashOn(mirror), mirror.describe().table]).toEqual([
      0,
      hashOn(source),
      display.table,
    ]);
    expect(lastFrameOf(mirror.clip)).toBe(lastFrameOf(source.clipFor(display)));
  }
});

test.each(MODE_IDS)("%s is followed from mid-match, with nothing left out", (mode) => {
  const { source, party, broadcaster, watch, run } = broadcastOf(`mode=${mode}&seed=1&bots=2`);
  source.ask({ type: "start" });
  while (party.world.tick < 200) run(10);
  const mirror = watch();
  run(300);
  // The display is sent only in every third tick.
  for (let tick = 0; tick < 3 && mirror.describe().now !== source.describe().now; tick++) run(1);
  expect([mirror.serial, mirror.hashes.different, hashOn(mirror)]).toEqual([broadcaster.serial, 0, hashOn(source)]);
  expect(Object.fromEntries(fieldsShownOf(mirror.describe()))).toEqual(
    Object.fromEntries(fieldsShownOf(source.describe())),
  );
});

test("a keyframe is made between frames, even when every tick falls in a frame", () => {
  const { source, broadcaster, keyframes, watch, run } = broadcastOf("mode=feast&seed=1");
  const first = watch();
  run(10);
  keyframes.length = 0;
  const second = watch();
  run(120, { isDrawing: true });
  expect(keyframes).toEqual([]);
  // The match starts between two ticks, so the keyframe is of the lobby that the first screen still shows.
  source.ask({ type: "start" });
  for (let task = 0; task < 3; task++) broadcaster.flush();
  run(600, { isDrawing: true });
  for (const mirror of [first, second])
    expect([mirror.describe().screen, mirror.hashes.different, hashOn(mirror)]).toEqual(["match", 0, hashOn(source)]);
});

test("a world that differs is noticed, and one from another build is not read", () => {
  const { watch, run } = broadcastOf("mode=feast&seed=1");
  const [mirror, stranger] = [watch(), watch("2")];
  run(10);
  mirror.describe().game.world.creaturesMade++;
  run(130);
  expect([mirror.hashes.different, mirror.serial]).toEqual([1, null]);
  expect([stranger.otherBuild, stranger.describe()]).toEqual(["1", null]);
});

test("screens that keep asking cost the host one keyframe a second between them", () => {
  const { watch, run, keyframes } = broadcastOf("mode=feast&seed=1");
  for (let tick = 0; tick < 180; tick += 3) watch() && run(3);
  expect(keyframes.filter(([index]) => index === 0)).toHaveLength(3);
});

test("any text comes through in pieces that fit a message, or is skipped if its start was missed", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), fc.nat(9000), (part, times) => {
      const text = part.repeat(times);
      const pieces = [...piecesOf(text)];
      const joiner = new Joiner();
      expect(pieces.slice(1).map((piece) => joiner.add(piece))).not.toContain(expect.any(String));
      expect(pieces.map((piece) => joiner.add(piece)).at(-1)).toBe(text);
    }),
    { seed: 1, numRuns: 40 },
  );
  const noise = crypto.getRandomValues(new Uint8Array(SLICE_BYTES));
  expect(deflateSync(noise, { level: 1 }).length).toBeLessThan(limits.host.messageBytes);
});

group("a host's data is refused", () => {
  const keyframe = (() => {
    const { watch, run, keyframes } = broadcastOf("mode=feast&seed=1");
    watch();
    run(3);
    const joiner = new Joiner();
    return keyframes.map((piece) => joiner.add(piece)).at(-1);
  })();
  const receiving = (spoil) => () => {
    const data = JSON.parse(keyframe);
    spoil(data);
    const mirror = new Mirror("1");
    for (const piece of piecesOf(JSON.stringify(data))) mirror.receiveKeyframe(piece);
    return mirror.serial;
  };

  test("but not as it was sent", () => expect(receiving(() => {})()).toBe(1));

  test.each([
    ["a vast field", ({ world }) => Object.assign(world.field, { right: 1e9 })],
    ["a distant knot", ({ world }) => world.web.knots.rows[0].splice(world.web.knots.fields.indexOf("x"), 1, 1e9)],
    [
      "a vast table",
      ({ world }) => Object.assign(world.tables, { pests: { fields: [], rows: Array(20_001).fill([]) } }),
    ],
    ["a swarm of spiders", ({ world }) => Object.assign(world, { spiders: Array(17).fill(world.spiders[0]) })],
    ["no world", (data) => delete data.world],
    ["an unknown mode", ({ shown }) => Object.assign(shown, { mode: "__proto__" })],
    ["another mode's options", ({ shown }) => Object.assign(shown, { options: { arena: 7 } })],
    ["a name that is no text", ({ shown }) => Object.assign(shown.seats[0], { name: { type: "script" } })],
    ["deep nesting", ({ world }) => Object.assign(world, { mode: JSON.parse("[".repeat(99) + "]".repeat(99)) })],
  ])("with %s", (_name, spoil) => expect(receiving(spoil)).toThrow());

  test("if it is cut short, inflates without end, or has too many pieces", () => {
    const adding = (piece) => () => new Joiner().add(piece);
    const whole = deflateSync(strToU8(keyframe.slice(0, SLICE_BYTES)));
    expect(adding([0, 1, whole])).not.toThrow();
    expect(adding([0, 1, whole.subarray(0, 99)])).toThrow();
    expect(adding([0, 1, deflateSync(new Uint8Array(SLICE_BYTES + 1))])).toThrow(/inflates past/);
    expect(adding([0, 1, deflateSync(new Uint8Array(3e7))])).toThrow(/inflates past/);
    expect(adding([0, MOST_SLICES, whole])).not.toThrow();
    expect(adding([0, MOST_SLICES + 1, whole])).toThrow(/past the limit/);
  });
});

test("the buffer grows to cover jitter, and shrinks when it has passed", () => {
  const buffer = new JitterBuffer();
  let waiting = 0;
  /** Ticks come in bursts of `burst`. */
  const play = (burst) => {
    const waits = [];
    for (let tick = 1; tick <= 240; tick++) {
      if (tick % burst === 0) waiting += burst;
      const played = buffer.ticksToPlay(waiting);
      waiting -= played;
      waits.push(played);
    }
    return { paces: [...new Set(waits.slice(-120))], waiting };
  };
  expect([play(6), play(1)]).toEqual([
    { paces: [1], waiting: 5 },
    { paces: [1], waiting: 0 },
  ]);
});
