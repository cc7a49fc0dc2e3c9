// Guests who leave, sleep or misbehave, through real sockets. Each phone has a new secret, as a private tab does.

import { expect, test } from "vitest";
import { doorPanelOf } from "../../shared/party/door.ts";
import { botsIn } from "../../shared/party/seats.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { liveHost, livePhone } from "../support/live-party.ts";
import { badNetwork } from "../support/proxy.ts";
import { relay } from "../support/relay.ts";

const MINUTE = 60_000;

async function partyWith(count, query = undefined) {
  const server = await relay();
  const host = await liveHost(server.url, query);
  const tab = (options = undefined) => livePhone(server.url, host, options);
  const phones = [];
  while (phones.length < count) phones.push(await tab().isSeated());
  return {
    server,
    host,
    party: host.party,
    tab,
    phones,
    async start() {
      host.start();
      host.party.screen.countdownTicks = 0;
      await host.play(0.05);
    },
  };
}

/** Resolves once the host has dealt with the request. */
async function ask({ connection }, type, details = {}) {
  connection.ask({ type, ...details });
  await expect.poll(() => connection.outbox.pending(type)).toBeUndefined();
}

async function dropOut(phone) {
  const seat = phone.seat();
  phone.close();
  await expect.poll(() => seat.droppedAt).not.toBeNull();
}

test("sixteen phones leave at once, and each is told so only when its seat is free", async () => {
  const { party, phones } = await partyWith(16);
  for (const { connection } of phones) connection.leave();
  expect(phones.map(({ connection }) => connection.link.state)).not.toContain("over");
  for (const phone of phones) await phone.reaches({ state: "over", reason: "left" });
  expect(party.seats).toEqual([]);
});

test("a request whose receipt is lost is done once, and a Start that could not be sent never fires late", async () => {
  const { server, host, party } = await partyWith(0);
  const network = await badNetwork(server.port);
  const captain = await livePhone(network.url, host).isSeated();
  network.delayMs = () => 700;
  await ask(captain, "choose", { offer: "species", choice: "beetle" });
  expect(party.settings.options.feast.bugs).toContain("beetle");

  network.delayMs = () => 0;
  network.isStalled = true;
  network.cut();
  await captain.reaches({ trouble: "reconnecting" });
  captain.connection.ask({ type: "start" });
  captain.connection.ask({ type: "choose", offer: "casting", choice: "on" });
  await expect.poll(() => captain.connection.outbox.pending("start")).toBeUndefined();
  network.isStalled = false;
  await expect.poll(() => party.settings.casting).toBe(true);
  expect(host.screen()).toBe("lobby");
});

test("a phone whose network comes back is on a WebSocket again, and not left polling", async () => {
  const { server, host } = await partyWith(0);
  const network = await badNetwork(server.port);
  const phone = await livePhone(network.url, host).isSeated();
  network.isStalled = true;
  network.cut();
  await phone.reaches({ trouble: "reconnecting" });
  await host.play(1);
  network.deaden();
  network.isStalled = false;
  await phone.steers();
  expect(phone.connection.socket.transport).toBe("websocket");
});

test("the longest names do not get the host thrown off the relay", async () => {
  const { host, phones } = await partyWith(16, "mode=showtime");
  const troubles = new Set();
  host.onTick = () => troubles.add(host.link.status.trouble);
  for (const name of ["\u1100".repeat(160), "각ᆨ".repeat(40)])
    await Promise.all(phones.map((phone) => ask(phone, "rename", { name })));
  await expect.poll(() => phones[0].connection.link.status.panel.players[15].name).toMatch(/^각ᆨ/);
  expect([...troubles]).toEqual([null]);
});

test("a guest whose phone wakes after half an hour has their name and wins", async () => {
  const { host, party, tab, phones } = await partyWith(2);
  const [, sleeper] = phones;
  await ask(sleeper, "rename", { name: "Gran" });
  sleeper.seat().wins = 2;
  await dropOut(sleeper);
  host.skip(30 * MINUTE);
  expect(party.seats).toHaveLength(1);
  const woken = await tab({ secret: sleeper.secret }).isSeated();
  expect(woken.seat()).toMatchObject({ name: "Gran", wins: 2 });
});

test("tabs that join, pause and close never stop the match, and leave it as it was", async () => {
  const { host, party, tab, start } = await partyWith(2, "seed=1&bots=0&target=60");
  await start();
  const screens = new Set();
  host.onTick = () => screens.add(host.screen());
  for (let round = 0; round < 20; round++) {
    const pest = await tab().isSeated();
    await ask(pest, "pause");
    await dropOut(pest);
    host.skip(300);
  }
  host.skip(4000);
  await host.play(0.05);
  expect([[...screens], party.seats.length]).toEqual([["match"], 2]);
  expect(party.world.mode.teams.map(({ exactTarget }) => Math.round(exactTarget / 10))).toEqual([6, 6]);
});

test("one action clears a room full of tabs, keeps those who are playing, and keeps the tabs out", async () => {
  const { party, tab, phones } = await partyWith(2);
  const [captain, friend] = phones;
  const tabs = Array.from({ length: limits.guests - 2 }, () => tab());
  await expect.poll(() => party.seats).toHaveLength(limits.guests);
  await tab().reaches({ state: "over", reason: "room-full" });
  await friend.steers();
  await ask(captain, "clear");
  for (const pest of tabs) await pest.reaches({ state: "over", reason: "cleared" });
  await tab({ secret: tabs[0].secret }).reaches({ state: "knocking" });
  expect(party.seats).toEqual([captain.seat(), friend.seat()]);
});

test("after a kick a new tab waits for the captain, who can tell it from a friend's", async () => {
  const { party, tab, phones } = await partyWith(2);
  const [captain, pest] = phones;
  await ask(captain, "kick", { player: pest.seat().id });
  const [again, friend] = [tab(), tab()];
  for (const phone of [again, friend]) await phone.reaches({ state: "knocking" });
  const knocking = () => captain.connection.link.status.panel.door.knocking;
  await expect.poll(knocking).toHaveLength(2);
  const deviceOf = ({ connection }) => knocking().find(({ name }) => name === connection.link.name).device;
  const devices = [deviceOf(again), deviceOf(friend)];
  await ask(captain, "keep-out", { device: devices[0] });
  await ask(captain, "let-in", { device: devices[1] });
  await again.reaches({ state: "over", reason: "kicked" });
  await friend.steers();
  expect(party.seats).toHaveLength(2);
});

test("leaving and coming back in a new tab is no way to the lead", async () => {
  const { party, tab, phones, start } = await partyWith(2, "seed=1&bots=1&target=999");
  await start();
  const { teams } = party.world.mode;
  teams.find(({ id }) => id === botsIn(party)[0].team).banked = 50;
  phones[1].connection.leave();
  await phones[1].reaches({ reason: "left" });
  const again = await tab().isSeated();
  await expect.poll(again.spider).toBeDefined();
  expect(teams.find(({ id }) => id === again.seat().team).banked).toBe(0);
});

test.each([true, false])(
  "the code for a sleeping captain's seat gives at most a spider (locked: %s)",
  async (locked) => {
    const { host, party, tab, phones, start } = await partyWith(2);
    const [captain, friend] = phones;
    await start();
    await ask(captain, "set-lock", { locked });
    const seat = captain.seat();
    await dropOut(captain);
    const taker = tab({ ticket: host.link.status.ticketFor(seat) });
    if (locked) {
      await taker.reaches({ state: "knocking" });
      host.skip(11_000);
      expect(doorPanelOf(party).knocking).toMatchObject([{ seat: seat.name }]);
      await ask(friend, "let-in", { device: doorPanelOf(party).knocking[0].device });
    }
    await taker.reaches({ state: "seated", status: { player: seat.id, panel: null, mayPause: false } });
    await dropOut(friend);
    host.skip(MINUTE);
    expect(party.captain).not.toBe(seat.id);
  },
);
