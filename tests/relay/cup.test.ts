// Cups with a real socket for every guest, all from one address.

import { expect, test } from "vitest";
import { cheeringIn } from "../../shared/party/crowd.ts";
import { votesFor } from "../../shared/party/cup.ts";
import { liveHost, livePhone } from "../support/live-party.ts";
import { relay } from "../support/relay.ts";

const statusOf = ({ connection }) => connection.link.status;

async function cupWith(count) {
  const server = await relay();
  const host = await liveHost(server.url, "seed=1&bots=0&rounds=5");
  const { party } = host;
  const phones = [];
  while (phones.length < count) phones.push(await livePhone(server.url, host).isSeated());
  phones[0].connection.ask({ type: "start" });
  await expect.poll(host.screen).toBe("match");
  /** Ticks with no wait between them, so that the sockets have no time to fall silent. */
  const hurry = (kind) => {
    if (kind === "match") party.world.tick = Math.max(party.world.tick, 60 * (party.world.setup.timeLimitSeconds - 1));
    while (party.screen.kind === kind) host.runner.tick();
  };
  return { server, host, party, phones, hurry };
}

test.each([25, 64])(
  "%i guests share the turns, and the crowd's bets, cheers, treats and votes arrive",
  async (count) => {
    const { server, host, party, phones, hurry } = await cupWith(count);
    const crowd = phones.filter((phone) => !phone.seat().isPlaying);
    expect(crowd).toHaveLength(count - 16);
    if (count === 64) await livePhone(server.url, host).reaches({ state: "over", reason: "room-full" });

    for (const phone of crowd) await expect.poll(() => statusOf(phone).crowd?.runners).toHaveLength(16);
    const [{ id: player }] = statusOf(crowd[0]).crowd.runners;
    for (const { connection } of crowd) connection.ask({ type: "back", player });
    await expect.poll(() => crowd.map((phone) => statusOf(phone).crowd.backs)).toEqual(crowd.map(() => player));
    await expect.poll(() => statusOf(crowd[0]).crowd.mayTreat).toBe(true);
    for (const { connection } of crowd) for (const type of ["treat", "cheer"]) connection.ask({ type });
    await expect.poll(() => cheeringIn(party)).toHaveLength(6);
    expect(party.screen.treats).toHaveLength(1);
    await phones[0].steers();

    let ballots = 0;
    const played = () => phones.map((phone) => phone.seat().entry.played);
    while (party.cup.round < party.cup.rounds) {
      hurry("match");
      expect(Math.max(...played()) - Math.min(...played())).toBeLessThanOrEqual(1);
      const [, game] = party.screen.ballot;
      if (game && ballots++ === 0) {
        party.screen.isHeld = true;
        for (const phone of phones) await expect.poll(() => statusOf(phone).ballot).toBeTruthy();
        for (const { connection } of phones) connection.ask({ type: "vote", game });
        await expect.poll(() => votesFor(party.screen, game)).toBe(count);
        party.screen.isHeld = false;
      }
      hurry("standings");
      for (const phone of phones) await expect.poll(() => phone.seat().droppedAt).toBeNull();
    }
    expect([ballots > 0, Math.min(...played()) >= 2, party.cup.rounds]).toEqual([true, true, count === 64 ? 9 : 5]);
    const pointsOf = (isPlaying) =>
      party.seats.filter((seat) => seat.isPlaying === isPlaying).map(({ entry }) => entry.points);
    expect(Math.min(...pointsOf(true))).toBeGreaterThanOrEqual(Math.max(...pointsOf(false)));
  },
);

test("a relay that restarts in mid-Cup costs nobody a point", async () => {
  const { server, party, phones, hurry } = await cupWith(3);
  hurry("match");
  hurry("standings");
  const points = () => phones.map((phone) => phone.seat().entry.points);
  const before = points();
  await server.close();
  await phones[0].reaches({ trouble: expect.any(String) });
  await relay({ port: server.port });
  for (const phone of phones) await phone.steers();
  expect([party.cup.round, points(), Math.min(...before) > 0]).toEqual([2, before, true]);
});
