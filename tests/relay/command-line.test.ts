import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { silkparty } from "../support/processes.ts";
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

test("--public-url is what the QR code holds", async () => {
  const server = silkparty(["--port", "0", "--public-url", "party.test:8080/"]);
  const { room } = await clientsOf(await server.url()).host();
  expect(room.invitations[0].url).toBe(`http://party.test:8080/j/${room.code}`);
});
