import { once } from "node:events";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { freePort, silkparty } from "../support/processes.ts";
import { clientsOf, relay } from "../support/relay.ts";

test.each([
  [["--version"], {}, 0, manifest.version],
  [["--help"], {}, 0, "--public-url"],
  [["--prot", "1"], {}, 1, "Did you mean --port?"],
  [["--port", "abc"], {}, 1, "whole number from 0 to 65535"],
  [["--port", "70000"], {}, 1, "whole number from 0 to 65535"],
  [[], { PORT: "abc" }, 1, "PORT is set to 'abc'"],
  [["--redis", "http://127.0.0.1"], {}, 1, "redis:// or rediss://"],
  [["--public-url", "ftp://party.test"], {}, 1, "http or https"],
  [["--public-url", "https://party.test/games"], {}, 1, "no path"],
])("%j with %j exits %d and says %j", async (flags, env, code, words) => {
  expect(await silkparty(flags, env).exit).toEqual({ code, output: expect.stringContaining(words) });
});

test("a busy port is an error if it was chosen, and is passed over if it is the default", async () => {
  const { port } = await relay();
  expect(await silkparty(["--port", String(port)]).exit).toEqual({
    code: 1,
    output: expect.stringMatching(/already in use.*--port/),
  });
  const url = await silkparty([], { PORT: String(port) }).url();
  expect(Number(new URL(url).port)).toBeGreaterThan(port);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

test.each([
  ["192.168.1.20", "http://192.168.1.20:PORT"],
  ["Party.test/", "http://party.test:PORT"],
  ["fd00::20", "http://[fd00::20]:PORT"],
  ["party.test:8080/", "http://party.test:8080"],
  ["party.test:80", "http://party.test"],
  ["http://party.test", "http://party.test"],
])("--public-url %s puts %s in the QR code, and a page from there is ours", async (given, expected) => {
  const server = silkparty(["--port", "0", "--public-url", given]);
  const url = await server.url();
  const origin = expected.replace("PORT", new URL(url).port);
  expect(await server.says("Ctrl-C")).toContain(`${origin} (public address)`);
  const { room } = await clientsOf(url).host({}, { origin });
  expect(room.invitations[0].url).toBe(`${origin}/j/${room.code}`);
});

const EVERYWHERE = ["--host", "0.0.0.0"];
const hasIPv6 = Object.values(networkInterfaces()).some((all) => all.some(({ address }) => address === "::1"));

test.runIf(hasIPv6)("the big screen's address is not localhost if another program has that on IPv6", async () => {
  const port = await freePort();
  const other = createServer((_request, response) => response.end("another program")).listen(port, "::1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const url = await silkparty(EVERYWHERE, { PORT: String(port) }).url();
  expect([url, await (await fetch(`${url}/healthz`)).text()]).toEqual([`http://127.0.0.1:${port}`, "ok"]);
  expect(await silkparty([...EVERYWHERE, "--port", "0"]).url()).toMatch(/^http:\/\/localhost:/);
});

/** A system on which listening goes through `change`, which may alter the options or return an error's code. */
const systemWhere = (change) => `
  import { Server } from "node:net";
  const { listen } = Server.prototype;
  Server.prototype.listen = function (options, ...rest) {
    const code = (${change})(options);
    if (!code) return listen.call(this, options, ...rest);
    process.nextTick(() => this.emit("error", Object.assign(new Error(code), { code })));
    return this;
  };`;

test("a port that another program has on loopback alone is busy, though the system would share it", async () => {
  const { port } = await relay();
  const preload = systemWhere("(options) => void (options.port = 0)");
  await silkparty([...EVERYWHERE, "--port", String(port)], {}, { preload }).says("already in use");
});

describe("where the system refuses ports up to 3250", () => {
  const preload = systemWhere('({ port }) => port <= 3250 && "EACCES"');

  test("the default port is passed over", async () => {
    const url = await silkparty([], {}, { preload }).url();
    expect(Number(new URL(url).port)).toBeGreaterThan(3250);
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
  });

  test.each([
    ["1023", "Choose one above 1023"],
    ["1024", "has reserved port 1024"],
  ])("--port %s is told %j", async (port, words) => {
    const { code, output } = await silkparty(["--port", port], {}, { preload }).exit;
    expect([code, output]).toEqual([1, expect.stringContaining(words)]);
  });
});

const machineWith = (networkInterfacesSource, release = "6.8.0") => `
  import os from "node:os";
  import { syncBuiltinESMExports } from "node:module";
  Object.assign(os, { networkInterfaces: ${networkInterfacesSource}, release: () => "${release}" });
  syncBuiltinESMExports();`;
const adapter = (address, mac = "3c:22:fb:01:02:03") => [{ address, mac, family: "IPv4", internal: false }];
const WSL2 = "5.15.167.4-microsoft-standard-WSL2";
const HYPER_V = "00:15:5d:01:02:03";
const docker0 = adapter("172.17.0.1", "02:42:01:02:03:04");

test.each([
  ["no router", { wlan0: adapter("169.254.3.3") }, undefined, "self-assigned", "no router gave it one"],
  ["an IPv6 hotspot", { docker0, en0: adapter("192.0.0.2") }, undefined, "ipv6-only", "only IPv6"],
  ["WSL2", { docker0, eth0: adapter("172.28.5.6", HYPER_V) }, WSL2, "wsl", "WSL2's private network"],
  ["WSL2 with mirrored networking", { eth0: adapter("192.168.1.9") }, WSL2, undefined, undefined],
  ["another Hyper-V guest", { eth0: adapter("192.168.1.9", HYPER_V) }, undefined, undefined, undefined],
  ["a good address as well", { en0: adapter("192.0.0.2"), en5: adapter("10.0.0.7") }, undefined, undefined, undefined],
])(
  "with %s, the banner and the invitation say if phones are unlikely to reach it",
  async (_machine, adapters, release, doubt, cause) => {
    const preload = machineWith(`() => (${JSON.stringify(adapters)})`, release);
    const server = silkparty([...EVERYWHERE, "--port", "0"], {}, { preload });
    const { room } = await clientsOf((await server.url()).replace("localhost", "127.0.0.1")).host();
    const warning = (await server.says("Ctrl-C")).match(/Warning.*/s)?.[0];
    expect([room.invitations[0].doubt, warning]).toEqual([doubt, cause && expect.stringContaining(cause)]);
  },
);

test("it runs on while the system will not list its networks", async () => {
  const preload = machineWith('() => { console.log("asked"); throw new Error("EMFILE"); }');
  const server = silkparty(["--port", "0"], {}, { preload });
  const url = await server.url();
  await server.says("stop.\nasked");
  expect((await clientsOf(url).host()).connected).toBe(true);
});
