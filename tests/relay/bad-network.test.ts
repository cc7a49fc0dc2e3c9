import { expect, onTestFinished, test, vi } from "vitest";
import { between, chance, createRandom } from "../../shared/math/random.ts";
import { limits, timing } from "../../shared/protocol/limits.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { liveHost, livePhone } from "../support/live-party.ts";
import { freePort, silkparty } from "../support/processes.ts";
import { badNetwork } from "../support/proxy.ts";
import { relay } from "../support/relay.ts";

/** What had passed the proxy when it stalled still has to cross the relay. */
const IN_FLIGHT_TICKS = 10;
/** Each tap has a stick of its own, so that a release at the host says which tap it was. */
const stickOf = (tap) => ({ x: (30 + (tap % 70)) / 100, y: Math.floor(tap / 70) / 100 });
const tapOf = ({ x, y }) => Math.round(x * 100) - 30 + 70 * Math.round(y * 100);

test("16 phones on a network that delays, stalls and cuts lose no seat, stick no stick, and jump once and on time", async () => {
  const server = await relay();
  const host = await liveHost(server.url);
  const guests = [];
  for (let seed = 0; seed < limits.players; seed++) {
    const network = await badNetwork(server.port);
    const random = createRandom(seed);
    network.delayMs = () => between(random, [5, 120]);
    const phone = livePhone(network.url, host);
    guests.push({
      phone,
      network,
      random,
      taps: [],
      fired: [],
      releases: 0,
      faultEndsAt: 0,
      stalledAt: null,
      stuckTicks: 0,
    });
  }
  await Promise.all(guests.map(({ phone }) => phone.isSeated()));
  const seats = guests.map(({ phone }) => phone.seat());
  host.start();

  const faults = { stalls: 0, cuts: 0 };
  host.onTick = (played) => {
    if (!played) return;
    const { tick } = played.game.world;
    for (const guest of guests) {
      const { phone, network, random, taps } = guest;
      const { command } = phone.spider();
      // A bot that minds a dropped phone's spider has its own thumbs.
      const isMinded = host.runner.pilotOf(phone.seat()) !== undefined;
      if (command.releases > guest.releases && !isMinded) guest.fired.push({ tap: tapOf(command), tick });
      guest.releases = command.releases;
      if (network.isStalled && tick > guest.stalledAt + ticks(0.5) + IN_FLIGHT_TICKS && !isMinded && command.x !== 0)
        guest.stuckTicks++;

      if (tick >= guest.faultEndsAt) network.isStalled = false;
      if (tick >= guest.faultEndsAt + ticks(1.5) && tick < ticks(14) && chance(random, 0.01)) {
        const isCut = chance(random, 0.4);
        faults[isCut ? "cuts" : "stalls"]++;
        if (isCut) network.cut();
        Object.assign(guest, { stalledAt: tick, faultEndsAt: tick + ticks(between(random, [0.8, 3.5])) });
        network.isStalled = true;
      }
      if (tick % 30 === 0) {
        phone.thumbs.steer(stickOf(taps.length).x, stickOf(taps.length).y);
        phone.thumbs.press();
      } else if (tick % 30 === 6) {
        taps.push({ tick, isTooOld: network.isStalled && guest.faultEndsAt - tick > ticks(0.8) });
        phone.thumbs.release();
      }
    }
  };
  await host.play(21);
  host.onTick = () => {};

  expect([faults.stalls > 10, faults.cuts > 10]).toEqual([true, true]);
  for (const { taps, fired, stuckTicks } of guests) {
    const order = fired.map(({ tap }) => tap);
    expect(order).toEqual([...new Set(order)].sort((one, other) => one - other));
    expect([fired.filter(({ tap }) => taps[tap].isTooOld), stuckTicks]).toEqual([[], 0]);
  }
  // Once the faults are over. A machine that stalls makes a few late in earnest.
  const calm = guests.flatMap(({ taps, fired }) =>
    taps.flatMap(({ tick }, tap) =>
      tick > ticks(19) && tick < ticks(20.5) ? [fired.some((jump) => jump.tap === tap)] : [],
    ),
  );
  expect(calm.filter(Boolean).length).toBeGreaterThan(calm.length / 2);
  await Promise.all(guests.map(({ phone }) => phone.steers()));
  expect(guests.map(({ phone }, index) => phone.seat() === seats[index])).not.toContain(false);
  expect(host.party.seats).toHaveLength(limits.players);
});

test("a phone that wakes to a dead socket does not wait for it to time out", async () => {
  const server = await relay();
  const host = await liveHost(server.url);
  const network = await badNetwork(server.port);
  const phone = await livePhone(network.url, host).isSeated();
  const seat = phone.seat();
  phone.show(false);
  network.deaden();
  await expect.poll(() => seat.droppedAt).not.toBeNull();
  const reconnect = vi.spyOn(phone.connection.socket, "reconnect");
  const fail = vi.spyOn(phone.connection.socket, "fail");
  phone.show(true);
  await phone.steers();
  expect([phone.seat() === seat, reconnect.mock.calls.length > 0, fail.mock.calls]).toEqual([true, true, []]);
});

test("a relay that restarts in mid-match gets its room, its phones and the match back", async () => {
  const port = String(await freePort());
  const first = silkparty(["--port", port]);
  const url = await first.url();
  const host = await liveHost(url);
  const phones = await Promise.all([1, 2, 3].map(() => livePhone(url, host).isSeated()));
  host.start();
  await host.play(0.5);
  const [{ world }, seats] = [host.party, phones.map(({ seat }) => seat())];

  expect((await first.stop("SIGINT")).code).toBe(0);
  await expect.poll(() => [host.link.status.trouble, host.screen()]).toEqual(["stopped", "paused"]);
  for (const phone of phones) await phone.reaches({ trouble: "stopped" });
  await silkparty(["--port", port]).url();
  for (const phone of phones) await phone.steers();
  expect([host.link.status.room.code, host.party.world === world, phones.map(({ seat }) => seat())]).toEqual([
    host.code,
    true,
    seats,
  ]);
});

test.each([
  ["is stopped", "ended", (server) => server.close()],
  [
    "cannot be reached",
    "offline",
    (_server, network) => freePort().then((target) => Object.assign(network, { target }).cut()),
  ],
])(
  "a phone whose relay %s says so after 30 s, as %s, and still comes back with the relay",
  async (_title, reason, lose) => {
    const server = await relay();
    const network = await badNetwork(server.port);
    const phone = await livePhone(network.url, await liveHost(network.url)).isSeated();
    await lose(server, network);
    await expect.poll(() => phone.connection.link.status.trouble).not.toBeNull();
    const fail = vi.spyOn(phone.connection.socket, "fail");
    const now = performance.now.bind(performance);
    const skip = (ms) => vi.spyOn(performance, "now").mockImplementation(() => now() + ms);
    onTestFinished(() => void vi.restoreAllMocks());
    skip(timing.rejoinMs / 2);
    await expect.poll(() => fail.mock.calls.length).toBeGreaterThan(0);
    expect(phone.connection.link.state).toBe("seated");
    skip(timing.rejoinMs);
    await phone.reaches({ state: "over", reason });
    network.target = (await relay()).port;
    await phone.isSeated();
  },
);
