import { describe, expect, onTestFinished, test } from "vitest";
import { isInstalled } from "../../scripts/setup/apt.js";
import { joinCluster } from "../../server/cluster.ts";
import { redisServer, silkparty } from "../support/processes.ts";
import { clientsOf, heard, next } from "../support/relay.ts";

const RIGHTS = "~silkparty:* allchannels +@all -@dangerous";

async function relayWith(rights) {
  const { port } = await redisServer(undefined, ["--user", "party", "on", ">hunter2", ...rights.split(" ")]);
  return () => silkparty(["--port", "0", "--redis", `redis://party:hunter2@127.0.0.1:${port}`]);
}

describe.runIf(isInstalled("redis-server"))("with Redis", () => {
  test.each([
    ["channels", "allkeys resetchannels +@all"],
    ["publishing", "allkeys allchannels +@all -publish"],
    ["subscribing", "allkeys allchannels +@all -psubscribe"],
    ["keys", "allchannels +@all"],
    ["scripts", "allkeys allchannels +@all -@scripting"],
    ["sorted sets", "allkeys allchannels +@all -@sortedset"],
  ])("a user with no right to %s gets one clear line, and is never told ready", async (_what, rights) => {
    const { code, output } = await (await relayWith(rights))().exit;
    expect([code, output.trim().split("\n")]).toEqual([
      1,
      [expect.stringMatching(/^error: Redis at .* cannot be used/)],
    ]);
    expect([output.includes(RIGHTS), output.includes("hunter2")]).toEqual([true, false]);
  });

  test("the rights that it asks for are enough for a phone to poll one relay while its host is on another", async () => {
    const start = await relayWith(RIGHTS);
    const [a, b] = await Promise.all([start().url(), start().url()]);
    const host = await clientsOf(a).host();
    const phone = await clientsOf(b, { transport: "polling" }).phone(host);
    // The host's relay may still be subscribing, and a real phone pings again too.
    const ping = { type: "ping", sentAt: 1, roundTripMs: 0 };
    await expect.poll(() => phone.emit("request", ping) && heard(host, "request")[0]).toEqual([phone.phoneId, ping]);
    host.emit("notice", phone.phoneId, "hello");
    expect(await next(phone, "notice")).toBe("hello");
    host.emit("turnAway", phone.phoneId, "kicked");
    expect(await next(phone, "dismissed")).toBe("kicked");
  });

  test("a code that has expired stops crowding its length", async () => {
    const cluster = await joinCluster((await redisServer()).url, () => {});
    onTestFinished(() => cluster.close());
    const claim = (code, forMs) => cluster.directory.claim(code, "host", forMs, 1);
    expect([await claim("BBBB", 60_000), await claim("CCCC", 60_000)]).toEqual(["granted", "crowded"]);
    expect(await claim("BBBB", 1)).toBe("granted");
    await expect.poll(() => claim("CCCC", 60_000)).toBe("granted");
  });
});
