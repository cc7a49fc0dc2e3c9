import { expect, test } from "vitest";
import { isInstalled } from "../../scripts/setup/apt.js";
import { redisServer, silkparty } from "../support/processes.ts";
import { clientsOf, heard, relay, stopClock } from "../support/relay.ts";

const withRedis = test.runIf(isInstalled("redis-server"));

/** How many codes of each length are not rude, counted one by one. */
const CODES = { 4: 42_051, 5: 592_193, 6: 8_339_695, 7: 117_445_682 };
const SECRET = "a".repeat(32);

const household = (index) => ({ "x-forwarded-for": `10.0.0.${index % 100}` });
const lengthsOf = (hosts) => hosts.map(({ room }) => room.code.length);

/** The chance that a guess is seated, for a guesser who knows the best length to try. */
const bestChance = (hosts) =>
  Math.max(
    ...Object.entries(CODES).map(
      ([length, count]) => lengthsOf(hosts).filter((each) => each === Number(length)).length / count,
    ),
  );

async function openRooms(relays, count) {
  const hosts = [];
  while (hosts.length < count) {
    const indexes = Array.from({ length: 25 }, (_, index) => hosts.length + index);
    hosts.push(
      ...(await Promise.all(indexes.map((index) => relays[index % relays.length].host({}, household(index))))),
    );
  }
  return hosts;
}

test("with 1,000 rooms at most one guess in 10,000 is seated, and the longest code can be joined", async () => {
  const server = await relay({ trustProxy: true });
  const hosts = await openRooms([server], 1000);
  expect(bestChance(hosts)).toBeLessThanOrEqual(1 / 10_000);
  const last = hosts.at(-1);
  expect([last.room.code.length, (await server.phone(last)).connected]).toEqual([7, true]);
});

test("three new rooms get four letters, a fourth that comes back keeps its four, and a fifth cannot", async () => {
  const server = await relay();
  const hosts = [];
  for (const code of [null, null, null, null, "XXXB", "XXXC"]) hosts.push(await server.host({ code }));
  expect([lengthsOf(hosts), hosts[4].room.code]).toEqual([[4, 4, 4, 5, 4, 5], "XXXB"]);
});

test("codes are short again when the crowd has gone", async () => {
  const clock = stopClock();
  const server = await relay({ hostGraceMs: 400 });
  const hosts = await openRooms([server], 25);
  const phones = await Promise.all(hosts.map((host) => server.phone(host)));
  for (const host of hosts) host.disconnect();
  await expect.poll(() => clock.pass(400) && phones.every((phone) => heard(phone, "dismissed").length)).toBe(true);
  expect(lengthsOf([await server.host()])).toEqual([4]);
});

async function relaysSharing({ url }) {
  const start = async () => clientsOf(await silkparty(["--port", "0", "--trust-proxy", "--redis", url]).url());
  return Promise.all([start(), start()]);
}

withRedis(
  "relays that share a Redis keep to one guess in 10,000 together, and a lone party has four letters",
  async () => {
    const [a, b] = await relaysSharing(await redisServer());
    const lone = await a.host({ secret: SECRET });
    const hosts = [lone, ...(await openRooms([a, b], 100))];
    expect(bestChance(hosts)).toBeLessThanOrEqual(1 / 10_000);
    expect([lone.room.code.length, Math.max(...lengthsOf(hosts))]).toEqual([4, 6]);
    expect((await a.phone(hosts.at(-1))).connected).toBe(true);
    expect((await b.host({ secret: SECRET, code: lone.room.code })).room.code).toBe(lone.room.code);
  },
);
