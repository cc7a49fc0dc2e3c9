import { expect, test } from "vitest";
import { cardPictures } from "../../scripts/build/card-pictures.ts";
import { say } from "../../shared/browser/say.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { partyOf, phoneIds } from "../support/party.ts";

const teamsOf = ({ party }) => party.seats.map(({ team }) => team);
const offerTo = (room, id, offer) => room.status(id).panel.offers.find((other) => other.id === offer);

function atResults(phones, query = undefined) {
  const room = partyOf(phones, query);
  room.startPlaying();
  room.win(phones[0]);
  return room;
}

test("two teams share out the winners and the bots, newcomers keep them even, and one choice undoes them", () => {
  const room = partyOf(["ann", "bo", "cy", "di"], "mode=feast&seed=1&bots=2");
  room.seat("ann").wins = 3;
  room.seat("di").wins = 2;
  room.choose("teams", "two", "bo");
  expect(new Set(teamsOf(room)).size).toBe(6);

  room.choose("teams", "two", "ann");
  const redsAmong = (isCounted) => room.party.seats.filter((seat) => isCounted(seat) && seat.team === "red").length;
  expect([() => true, ({ wins }) => wins > 0, ({ device }) => device.kind === "bot"].map(redsAmong)).toEqual([3, 1, 1]);
  for (const id of ["ed", "flo"]) room.join(id);
  expect(teamsOf(room).sort()).toEqual([...Array(4).fill("blue"), ...Array(4).fill("red")]);
  expect(offerTo(room, "ann", "teams").choices.map(({ isChosen }) => isChosen)).toEqual([false, true]);

  room.choose("teams", "alone", "ann");
  expect(new Set(teamsOf(room)).size).toBe(8);
});

test("a full party goes from two teams back to pairs, and teams are not offered where they mean nothing", () => {
  const room = partyOf(phoneIds(16));
  const before = teamsOf(room).sort();
  room.choose("teams", "two");
  room.choose("teams", "alone");
  expect(teamsOf(room).sort()).toEqual(before);
  room.choose("mode", "blight");
  expect([offerTo(room, "phone 0", "teams"), offerTo(partyOf(["ann", "bo"]), "ann", "teams")]).toEqual([
    undefined,
    undefined,
  ]);
});

test("only the captain plays another game from the results, once they are awake, and a sleeper is in it", () => {
  const room = atResults(["ann", "bo", "cy"]);
  room.ask("ann", "play", { game: "blight" });
  room.run(2);
  room.drop("cy");
  room.ask("bo", "play", { game: "blight" });
  room.ask("ann", "play", { game: "chess" });
  expect([room.screen(), room.party.settings.mode]).toEqual(["results", "feast"]);

  room.party.screen.result.next = { level: 4 };
  room.ask("ann", "play", { game: "blight" });
  expect(room.party.screen.match.start).toMatchObject({ mode: "blight", options: { level: 1 }, players: [{}, {}, {}] });
});

test("each player is told their own result, and whoever came after the finish has none", () => {
  const room = atResults(["ann", "bo"]);
  room.join("cy");
  const [won, lost, late] = ["ann", "bo", "cy"].map((id) => room.status(id).result);
  expect([won, lost, late]).toMatchObject([
    { place: 1, hasWon: true, total: 1 },
    { place: 2, hasWon: false, total: 0, figure: 0 },
    null,
  ]);
  expect(say(lost.award)).not.toBe("");
});

test.each(MODE_IDS)("the build has every picture that the cards of %s name", (mode) => {
  const { offers } = partyOf(phoneIds(3), `mode=${mode}`).status("phone 0").panel;
  const named = offers.flatMap(({ choices }) => choices.flatMap(({ picture }) => picture ?? []));
  expect([...cardPictures().keys()]).toEqual(expect.arrayContaining(named));
  expect(new Set(named).size).toBeGreaterThanOrEqual(MODE_IDS.length);
});
