import { expect, test } from "vitest";
import { say } from "../../shared/browser/say.ts";
import { LEVELS } from "../../shared/modes/blight/levels.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { fileOfList, fragmentOf } from "../../shared/webs/files.ts";
import { partyOf } from "../support/party.ts";
import { KITE } from "../support/webs.ts";

const bring = (room, web) => room.runner.dispatch({ type: "bring-webs", text: fragmentOf(web) });
const labelsIn = (room) => room.display().webs.choices.map(({ label, isChosen }) => say(label) + (isChosen ? "*" : ""));

test("a brought web is chosen, beside the built-in ones, and outlives a reload and an update", () => {
  const room = partyOf(["a"], "seed=1");
  bring(room, KITE);
  expect(labelsIn(room)).toEqual(["Random orb", "Heart", "Star", "Honeycomb", "Flower", "Butterfly", "Twins", "Kite*"]);
  for (const build of ["1", "2"]) expect(labelsIn(room.reload(["a"], { build }))).toEqual(labelsIn(room));
  room.startPlaying();
  expect(room.party.screen.match.start).toMatchObject({ mode: "feast", options: { web: KITE } });
});

test("it can be a Cup's final, and no other round's", () => {
  const room = partyOf(["a"], "seed=1&rounds=3");
  bring(room, KITE);
  room.choose("mode", "cup");
  room.choose("web", room.display().webs.choices.at(-1).id);
  room.ask("a", "start");
  const webs = [1, 2, 3].map(() => {
    const { web } = room.party.screen.match.start.options;
    room.ask("a", "skip");
    room.run(1.6);
    if (room.party.screen.kind === "standings") room.ask("a", "start");
    return web?.name;
  });
  expect(webs).toEqual([undefined, undefined, "Kite"]);
});

test("winning a brought level unlocks no built-in one, and the next match plays it again", () => {
  const room = partyOf(["a"], "seed=1");
  bring(room, { ...LEVELS[1].web, name: "<b>Mine</b>" });
  room.startPlaying();
  Object.assign(room.party.world.mode, { hasQueenCome: true, pests: [] });
  room.run(2);
  expect([say(room.display().result.headline), room.party.records.blight]).toEqual(["<b>Mine</b> is saved!", []]);
  room.ask("a", "start");
  expect(room.party.world.mode.level.name).toBe("<b>Mine</b>");
});

test("only the captain sends one, in pieces, up to a limit", () => {
  const room = partyOf(["captain", "guest"]);
  const { pieceLength, pieces } = limits.sentWeb;
  const send = (id, count) => {
    const text = encodeURIComponent(JSON.stringify({ ...KITE, name: "Ünï 凧" })).padEnd(count * pieceLength);
    for (let index = 0; index < count; index++)
      room.ask(id, "send-web", { index, count, text: text.slice(index * pieceLength, (index + 1) * pieceLength) });
    return room.party.webs.map(({ name }) => name);
  };
  expect([send("guest", 1), send("captain", pieces + 1)]).toEqual([[], []]);
  expect(room.message("captain")).toContain("The limit is 64 KB.");
  expect(send("captain", pieces)).toEqual(["Ünï 凧"]);
});

test("an unfinished web is refused with its problem", () => {
  const room = partyOf(["a"]);
  bring(room, { ...KITE, lines: [KITE.lines[1]] });
  expect([room.party.webs, room.message("a")]).toEqual([[], expect.stringContaining("Draw more web")]);
});

test("of a file of many, the first six that can be played are kept, and the first is chosen", () => {
  const room = partyOf(["a"]);
  const webs = [..."ABCDEFG"].map((name) => ({ ...KITE, name }));
  room.runner.dispatch({ type: "bring-webs", text: fileOfList([{ ...KITE, lines: [KITE.lines[1]] }, ...webs]) });
  expect(labelsIn(room).slice(-7)).toEqual(["Twins", "F", "E", "D", "C", "B", "A*"]);
});
