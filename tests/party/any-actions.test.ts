import fc from "fast-check";
import { expect, test } from "vitest";
import { ScriptedParty } from "../../scripts/support/party.ts";
import { recordMatch, replay } from "../../scripts/support/recording.ts";
import { memoryStorage } from "../../scripts/support/storage.ts";
import { say } from "../../shared/browser/say.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { apply } from "../../shared/party/actions.ts";
import { describe } from "../../shared/party/display.ts";
import { everyoneAt } from "../../shared/party/door.ts";
import { SavedParty } from "../../shared/party/saved-party.ts";
import { seatOfPlayer } from "../../shared/party/seats.ts";
import { offersOf } from "../../shared/party/settings.ts";
import { noticeFor } from "../../shared/party/status.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { isNotice } from "../../shared/protocol/notices.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { areAlike } from "../../shared/sim/table.ts";
import { isForPhones } from "../../shared/words/message.ts";
import { phoneIds } from "../support/party.ts";

const PHONES = phoneIds(22);
const phone = fc.constantFrom(...PHONES);
const any = (list, index) => list[index % list.length];
const request = (device, body) => ({ type: "request", device, request: body });
const tilt = fc.integer({ min: -10, max: 10 }).map((tenths) => tenths / 10);

/** Each step is a function of the party, so that it can pick a seat or an offer that exists. */
const step = fc.oneof(
  ...[
    [8, phone.map((id) => () => ({ type: "arrive", device: { kind: "phone", id } }))],
    [
      1,
      fc.tuple(phone, fc.nat()).map(([id, n]) => (party) => ({
        type: "arrive",
        device: { kind: "phone", id },
        wants: any(party.seats, n)?.id,
      })),
    ],
    [3, phone.map((device) => () => ({ type: "drop", device }))],
    [
      4,
      fc.tuple(phone, fc.constantFrom("leave", "pause", "resume", "locate", "start", "cheer", "treat")).map(
        ([id, type]) =>
          () =>
            request(id, { type }),
      ),
    ],
    [
      1,
      fc.tuple(phone, fc.string()).map(
        ([id, name]) =>
          () =>
            request(id, { type: "rename", name }),
      ),
    ],
    [
      1,
      fc.tuple(phone, fc.constantFrom(...TEAM_NAMES)).map(
        ([id, team]) =>
          () =>
            request(id, { type: "pick-team", team }),
      ),
    ],
    [
      5,
      fc
        .constantFrom("start", "start", "restart", "pause", "pause", "resume", "resume", "skip", "to-lobby")
        .map((type) => () => request(null, { type })),
    ],
    [
      1,
      fc.tuple(fc.constantFrom("kick", "make-captain"), fc.nat()).map(
        ([type, n]) =>
          (party) =>
            request(null, { type, player: any(party.seats, n)?.id ?? 0 }),
      ),
    ],
    [
      3,
      fc.tuple(fc.constantFrom("let-in", "let-in", "keep-out"), phone).map(
        ([type, device]) =>
          () =>
            request(null, { type, device }),
      ),
    ],
    [
      1,
      fc
        .constantFrom({ type: "clear" }, { type: "set-lock", locked: true }, { type: "set-lock", locked: false })
        .map((body) => () => request(null, body)),
    ],
    [
      5,
      fc.tuple(fc.nat(), fc.nat()).map(([n, m]) => (party) => {
        const { id, choices } = any(offersOf(party), n);
        return request(null, { type: "choose", offer: id, choice: any(choices, m).id });
      }),
    ],
    [
      4,
      fc.tuple(fc.nat(), tilt, tilt, fc.nat(3), fc.nat(3)).map(([n, x, y, presses, releases]) => (party) => ({
        type: "command",
        player: any(party.seats, n)?.id,
        command: { x, y, presses, releases, cancels: 0 },
      })),
    ],
    [
      1,
      fc
        .constantFrom(
          { type: "set-hidden", isHidden: false },
          { type: "set-online", isOnline: true },
          { type: "crash" },
        )
        .map((action) => () => action),
    ],
    [6, fc.constantFrom(1, 30, 200, 200).map((ticks) => () => ({ ticks }))],
    [2, fc.constantFrom(2000, 12_000, 130_000).map((skipMs) => () => ({ ticks: 1, skipMs }))],
    [4, fc.constant(() => ({ finish: true }))],
    [7, fc.constant(() => ({ restore: true }))],
  ].map(([weight, arbitrary]) => ({ weight, arbitrary })),
);

/** Brings a match to its end within a few ticks. */
function rig({ screen, world, settings }) {
  if (screen.kind !== "match") return;
  if (screen.intro) screen.intro.ticksLeft = 1;
  if (settings.mode === "feast") world.mode.teams[0].banked = 9999;
  if (settings.mode === "blight") world.mode.nestHealth = 0;
  if (settings.mode === "showtime") world.mode.star.lives = 0;
  if (settings.mode === "closing-time") world.mode.shareOfLimit = 1;
}

const messagesIn = (data) =>
  typeof data !== "object" || data === null
    ? []
    : [...("key" in data ? [data] : []), ...Object.values(data).flatMap(messagesIn)];

const asJson = (value) => JSON.parse(JSON.stringify(value));

test("after any actions, a party that was saved and restored on the way is the same party, and tells phones the same", () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...MODE_IDS), fc.array(step, { minLength: 90, maxLength: 90 }), (mode, steps) => {
      const [straight, first] = [0, 1].map(() => new ScriptedParty(`mode=${mode}&seed=1`, null).runner.party);
      const storage = memoryStorage();
      const saved = new SavedParty(() => storage, { query: "", build: "1" });
      let restored = first;
      let now = 0;
      const both = (action) => {
        for (const party of [straight, restored]) apply(party, action, now);
      };
      for (const actionFor of steps) {
        const action = actionFor(straight);
        now += action.skipMs ?? 0;
        if (action.restore) {
          // A table would mix up the values of a seat whose fields were in another order.
          expect(areAlike(restored.seats)).toBe(true);
          saved.save(restored);
          restored = saved.open(null);
        } else if (action.finish) [straight, restored].forEach(rig);
        else if (action.type) both(action);
        for (let tick = 0; tick < (action.ticks ?? 0); tick++) {
          now += 1000 / 60;
          both({ type: "tick" });
        }

        const [notices, others] = [straight, restored].map((party) => PHONES.map((id) => noticeFor(party, id)));
        expect(JSON.stringify(others)).toBe(JSON.stringify(notices));
        expect(notices.filter((notice) => notice && !isNotice(notice))).toEqual([]);
        expect(
          messagesIn(notices).filter((message) => !isForPhones(message.key) || /undefined|NaN/.test(say(message))),
        ).toEqual([]);
        const devices = everyoneAt(straight).map(({ device }) => device.id);
        expect([
          new Set(devices).size,
          straight.seats.filter(({ isPlaying }) => isPlaying).length <= limits.players,
        ]).toEqual([devices.length, true]);
        expect(new Set(straight.seats.map(({ id }) => id)).size).toBe(straight.seats.length);
        expect(straight.captain === null || seatOfPlayer(straight, straight.captain).device.kind === "phone").toBe(
          true,
        );
        if (action.restore) seen.add(straight.settings.mode).add(describe(restored).screen);
      }
      expect(hashWorld(restored.world)).toBe(hashWorld(straight.world));
      expect(asJson({ ...restored, world: null })).toEqual(asJson({ ...straight, world: null }));
    }),
    { seed: 1, numRuns: 45 },
  );
  // The restores really did fall on every screen, and in every mode.
  const wanted = [...MODE_IDS, "cup", "lobby", "intro", "match", "paused", "results"];
  expect([...seen].sort()).toEqual(wanted.sort());
});

test.each(MODE_IDS)("a seed and its inputs replay a whole match of %s, with its joins and leaves", (mode) => {
  const { recording, hash } = recordMatch(mode);
  const changes = recording.inputs.flatMap((inputs) => inputs.changes.map(({ type }) => type));
  expect(new Set(changes)).toEqual(new Set(["join", "leave"]));
  expect(replay(asJson(recording))).toBe(hash);
});
