// What happens at a party never changes what was chosen, or a result that has been shown.

import { expect, test } from "vitest";
import { say } from "../../shared/browser/say.ts";
import { isBot } from "../../shared/party/seats.ts";
import { junctionHoldTicks } from "../../shared/sim/casting.ts";
import { partyOf, phoneIds } from "../support/party.ts";

const signOn = (room, offer) => say(room.display().signs.find((sign) => sign.offer === offer).value);
const whoPlays = ({ party }) =>
  party.world.spiders.map(({ player }) => party.seats.find(({ id }) => id === player).device.id);

test("two bots stay chosen when a guest takes one over", () => {
  const room = partyOf(["ann"], "mode=feast&seed=1&bots=2");
  room.startPlaying();
  room.join("bob");
  expect(room.party.seats.filter(isBot)).toHaveLength(1);
  room.ask("ann", "to-lobby");
  expect(signOn(room, "bots")).toBe("2");
});

test("a lone player's bots do not follow the party into Blight", () => {
  const room = partyOf(["ann"], "mode=feast&seed=1");
  room.startPlaying();
  room.join("bob");
  room.ask("ann", "to-lobby");
  room.choose("mode", "blight");
  room.startPlaying();
  expect(whoPlays(room)).toEqual(["ann", "bob"]);
});

test("a rematch has the same two players while one phone sleeps, but not for ever", () => {
  const room = partyOf(["ann", "bob"], "mode=feast&seed=1");
  const rematch = () => {
    room.win("ann");
    room.run(200);
    room.startPlaying();
    return whoPlays(room);
  };
  room.startPlaying();
  room.drop("bob");
  expect(rematch()).toEqual(["ann", "bob"]);
  expect(rematch()).toEqual(["ann", ...Array(3).fill(expect.stringMatching(/^bot/))]);
});

test("the results do not change when the winner leaves, or a name does", () => {
  const room = partyOf(["ann", "bob"]);
  room.ask("bob", "rename", { name: "Bob" });
  room.startPlaying();
  room.win("bob");
  const shown = () => structuredClone([room.display().result, room.display().players]);
  const before = shown();
  room.ask("bob", "leave");
  room.ask("ann", "rename", { name: "Other" });
  room.join("cat");
  room.run(1);
  expect([shown(), say(room.display().result.headline)]).toEqual([before, "Bob wins!"]);
});

function withStar() {
  const room = partyOf(["ann", "bob", "cat"], "seed=1&mode=showtime");
  room.party.matchesPlayed.showtime = 1;
  room.ask("bob", "rename", { name: "Bob" });
  room.choose("lead", String(room.seat("bob").id));
  return { ...room, news: () => say(room.display().news?.message ?? "") };
}

test("when Showtime's star leaves, the computer takes the part and the room is told", () => {
  const room = withStar();
  expect(signOn(room, "lead")).toBe("Bob");
  room.ask("bob", "leave");
  expect([signOn(room, "lead"), room.news()]).toEqual(["Computer", "Bob has gone, so the computer takes their part."]);
  room.join("bob");
  expect(signOn(room, "lead")).toBe("Bob");
});

test("when the star sleeps at the start, the computer plays, the room is told, and the sleeper gets it back", () => {
  const room = withStar();
  const bob = room.seat("bob");
  room.drop("bob");
  room.startPlaying();
  expect([room.news(), room.runner.pilotOf(bob) !== undefined]).toEqual([expect.stringMatching(/^Bob is away/), true]);
  room.join("bob");
  room.run(0.1);
  expect([room.runner.pilotOf(bob), room.message("bob")]).toEqual([
    undefined,
    expect.stringMatching(/You are the plant/),
  ]);
});

test("the next show has the next star, and the lobby still has the one that was chosen", () => {
  const room = partyOf(["ann"], "seed=1&mode=showtime&level=3");
  room.party.matchesPlayed.showtime = 1;
  room.startPlaying();
  room.run(60);
  expect(room.screen()).toBe("results");
  room.startPlaying();
  expect(room.display().options.level).toBe(4);
  room.ask("ann", "to-lobby");
  expect(room.display().options.level).toBe(3);
});

test("Casting can be tried in the lobby at once", () => {
  const room = partyOf(["ann"]);
  const [{ world }, before] = [room.party, junctionHoldTicks(room.party.world, room.party.world.spiders[0])];
  room.choose("casting", "on");
  room.run(0.01);
  expect([room.party.world === world, junctionHoldTicks(world, world.spiders[0]) > before]).toEqual([true, true]);
});

test("the Bots knot comes round to none in a room with few places left", () => {
  const room = partyOf(phoneIds(12));
  const shown = [1, 2, 3, 4, 5].map(() => {
    room.choose("bots", "next");
    return signOn(room, "bots");
  });
  expect(shown).toEqual(["1", "2", "3", "4", "0"]);
});

test("those who are told that they are up next are those who play, Showtime's star among them", () => {
  const ids = phoneIds(33);
  const room = partyOf(ids, "seed=1&mode=showtime");
  room.party.matchesPlayed.showtime = 1;
  room.choose("lead", String(room.seat("phone 1").id));
  room.startPlaying();
  room.party.world.mode.star.lives = 0;
  room.run(6);
  const told = ids.filter((id) => room.status(id).message.key === "crowd.hint.up-next");
  room.ask("host", "start");
  expect([told.includes("phone 1"), told]).toEqual([true, ids.filter((id) => room.seat(id).isPlaying)]);
});

test("an update during Round-up gives everyone their own colour back", () => {
  const ids = phoneIds(4);
  const room = partyOf(ids, "seed=1&mode=round-up");
  const coloursIn = ({ party }) => party.seats.map(({ team }) => team);
  const own = coloursIn(room);
  room.startPlaying();
  expect([new Set(coloursIn(room)).size, coloursIn(room.reload(ids, { build: "2" }))]).toEqual([2, own]);
});
