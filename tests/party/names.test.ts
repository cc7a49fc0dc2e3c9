import fc from "fast-check";
import { expect, test } from "vitest";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { deadSeatsIn } from "../../shared/party/door.ts";
import { botsIn, peopleIn } from "../../shared/party/seats.ts";
import { statusFor } from "../../shared/party/status.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { distinctName, isBlank, taggedName, tidyName } from "../../shared/protocol/names.ts";
import { isNotice } from "../../shared/protocol/notices.ts";
import { partyOf } from "../support/party.ts";

test.each([
  ["  Ada \t Lovelace ", "Ada Lovelace"],
  ["abcdefghijklmnop", "abcdefghijklmnop"],
  ["abcdefghijklmnopq", "abcdefghijklmnop"],
  ["蜘蛛".repeat(10), "蜘蛛".repeat(8)],
  ["👨‍👩‍👧".repeat(8), "👨‍👩‍👧".repeat(8)],
  [`${"👨‍👩‍👧".repeat(8)}a`, "👨‍👩‍👧".repeat(8)],
  ["<b>hi</b>", "<b>hi</b>"],
  ["\u202eevil\u0000", "evil"],
  [`a${"\u0301".repeat(40)}`, `a${"\u0301".repeat(4)}`],
  [" \u200b\u3164 ", null],
  ["\u2800\u2800", null],
  ["\u1100".repeat(160), null],
])("the name %j becomes %j", (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});

test.each([
  ["Sam", "Sam 3"],
  ["SAM", "SAM 3"],
  ["S\u200bam", "S\u200bam 3"],
  ["Sаm", "Sаm 3"],
  ["Ｓａｍ", "Ｓａｍ 3"],
  ["BiII", "BiII 2"],
  ["abcdefghijklmnop", "abcdefghijklmn 2"],
  ["Samuel", "Samuel"],
])("beside Sam, Sam 2 and others, %j becomes %j", (name, distinct) => {
  expect(distinctName(name, ["Sam", "Sam 2", "Bill", "abcdefghijklmnop"])).toBe(distinct);
});

test("whatever sixteen guests type, their names show and differ", () => {
  const room = partyOf(Array.from({ length: 16 }, (_, id) => `${id}`));
  const typed = fc.oneof(
    fc.string({ unit: "binary", maxLength: 80 }),
    fc.constantFrom("Sam", "sam 2", "Pickle", "\u2800"),
  );
  fc.assert(
    fc.property(fc.nat(15), typed, (id, name) => {
      room.ask(`${id}`, "rename", { name });
      const names = room.party.seats.map((seat) => seat.name);
      expect([new Set(names).size, names.filter((shown) => isBlank(shown) || shown.length > 64)]).toEqual([16, []]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a bot gives up its name to a guest who types it", () => {
  const room = partyOf(["a"], "mode=feast&seed=1&bots=3");
  const [bot] = botsIn(room.party);
  const name = bot.name.toUpperCase();
  room.ask("a", "rename", { name });
  expect(room.seat("a").name).toBe(name);
  expect(new Set(room.party.seats.map((seat) => seat.name.toUpperCase())).size).toBe(4);
});

test.each(MODE_IDS)("the largest status that guests can cause in %s fits in a message", (mode) => {
  const room = partyOf([], `mode=${mode}`);
  const idOf = (index) => `${index}`.padStart(16, "0");
  // Each code unit of this is three bytes, and no name has more code units.
  const nameOf = (index) => String.fromCharCode(0x1100, 0x1161, 0x11a8, 0x11a8 + index).repeat(16);
  for (let index = 0; index < 40; index++) {
    room.join(idOf(index));
    room.ask("host", "let-in", { device: idOf(index) });
    room.run(0.02);
    room.ask(idOf(index), "rename", { name: nameOf(index) });
    if (index < 24) room.ask("host", "kick", { player: room.seat(idOf(index)).id });
  }
  const people = peopleIn(room.party);
  const captain = room.seat(room.captain());
  for (const { device } of people.filter((seat) => seat !== captain).slice(0, 8)) room.drop(device.id);
  for (const [index, { id }] of deadSeatsIn(room.party).entries()) room.join(idOf(100 + index), id);
  const status = statusFor(room.party, captain);
  expect([isNotice(status), people.length, status.name.length, status.panel.door.knocking.length]).toEqual([
    true,
    16,
    64,
    8,
  ]);
  expect(Buffer.byteLength(`2${JSON.stringify(["notice", idOf(0), status])}`)).toBeLessThan(limits.host.messageBytes);
});

test.each([
  ["Alexandria", "Alexandria"],
  ["Alexandria 2", "Alexandri…"],
  ["👨‍👩‍👧".repeat(11), `${"👨‍👩‍👧".repeat(9)}…`],
])("the tag under %j says %j", (name, tag) => {
  expect(taggedName(name)).toBe(tag);
});
