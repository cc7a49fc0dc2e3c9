import { expect, test } from "vitest";
import { isInstalled } from "../../scripts/setup/apt.js";
import { connect } from "../../scripts/support/client.ts";
import { liveHost, livePhone } from "../support/live-party.ts";
import { freePort, redisServer, silkparty } from "../support/processes.ts";
import { badNetwork } from "../support/proxy.ts";
import { next } from "../support/relay.ts";

const withRedis = test.runIf(isInstalled("redis-server"));

async function relayOn(redis) {
  const relay = silkparty(["--port", "0", "--redis", redis.url]);
  const url = await relay.url();
  return { ...relay, url, port: Number(new URL(url).port), health: async () => (await fetch(`${url}/healthz`)).status };
}

/** A match whose host is on relay A, with a phone on each relay. Each client is behind a load balancer. */
async function matchOnTwoRelays() {
  const redis = await redisServer();
  const wire = await badNetwork(redis.port);
  const [a, b] = await Promise.all([1, 2].map(() => relayOn({ url: `redis://127.0.0.1:${wire.port}` })));
  const balancers = await Promise.all([a, a, b].map(({ port }) => badNetwork(port)));
  const host = await liveHost(balancers[0].url);
  const [near, far] = [
    await livePhone(balancers[1].url, host).isSeated(),
    await livePhone(balancers[2].url, host).isSeated(),
  ];
  host.start();
  await host.play(0.1);
  const [{ world }, seats] = [host.party, [...host.party.seats]];
  const playsOn = async () => {
    await near.steers();
    await far.steers();
    expect([host.link.status.room.code, host.party.world === world, [near.seat(), far.seat()]]).toEqual([
      host.code,
      true,
      seats,
    ]);
  };
  return { redis, wire, a, b, balancers, host, near, far, playsOn };
}

withRedis("a host and its phones play from different relays, where a second tab and a kick work too", async () => {
  const { a, b, host, near, far, playsOn } = await matchOnTwoRelays();
  await playsOn();
  const secondTab = livePhone(b.url, host, { secret: near.secret });
  await near.reaches({ state: "over", reason: "replaced" });
  await secondTab.steers();
  secondTab.connection.ask({ type: "kick", player: far.seat().id });
  await far.reaches({ state: "over", reason: "kicked" });
  const wrongCode = host.code === "BCDF" ? "BCDH" : "BCDF";
  await livePhone(a.url, { ...host, code: wrongCode }).reaches({ state: "over", reason: "no-room" });
  // Only the host's secret gets the code, on any relay.
  const rival = connect(b.url, { role: "host", code: host.code });
  expect((await next(rival, "room")).code).not.toBe(host.code);
  rival.disconnect();
});

withRedis.each(["a", "b"])("relay %s is killed in mid-match, and its clients only reconnect", async (name) => {
  const match = await matchOnTwoRelays();
  const survivor = name === "a" ? match.b : match.a;
  for (const balancer of match.balancers) balancer.target = survivor.port;
  await match[name].stop();
  await match.playsOn();
});

withRedis("Redis goes away and comes back empty, and no relay, room or seat is lost", async () => {
  const { redis, a, b, host, near, far, playsOn } = await matchOnTwoRelays();
  await redis.stop();
  await far.reaches({ trouble: "host-away" });
  await near.steers();
  await a.says("Lost Redis");
  expect(await b.health()).toBe(503);
  const newcomer = livePhone(b.url, host);

  await redisServer(redis.port);
  await playsOn();
  await expect.poll(() => Promise.all([a.health(), b.health()])).toEqual([200, 200]);
  await newcomer.isSeated();
});

withRedis("a Redis that hangs is noticed, and used again when it wakes", async () => {
  const { redis, b, near, playsOn } = await matchOnTwoRelays();
  redis.child.kill("SIGSTOP");
  await expect.poll(b.health).toBe(503);
  await near.steers();
  redis.child.kill("SIGCONT");
  await playsOn();
});

withRedis("connections to Redis that go dead while they are busy, as in a failover, are replaced", async () => {
  const { wire, a, b, playsOn } = await matchOnTwoRelays();
  wire.deaden();
  await Promise.all([a, b].map((relay) => relay.says("is back")));
  await playsOn();
});

withRedis("a wrong password is a clear error that does not repeat it", async () => {
  const { port } = await redisServer(undefined, ["--requirepass", "right"]);
  const { code, output } = await silkparty(["--redis", `redis://:hunter2@127.0.0.1:${port}`]).exit;
  expect([code, /cannot be used \(WRONGPASS/.test(output), output.includes("hunter2")]).toEqual([1, true, false]);
});

test("an unreachable Redis at start-up is a clear error", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  expect(await silkparty(["--redis", address]).exit).toEqual({
    code: 1,
    output: `error: Redis at ${address} cannot be used (connect ECONNREFUSED ${address}). Start it, correct --redis, or leave it out.\n`,
  });
});
