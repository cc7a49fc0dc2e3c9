import { describe, expect, test } from "vitest";
import { pollingUrl, relay, TRANSPORTS } from "../support/relay.ts";

const HOST = { role: "host", code: null };
const BROWSER = { "user-agent": "Mozilla/5.0 (iPhone)" };

describe.each(TRANSPORTS)("over %s", (transport) => {
  const refused = { websocket: "websocket error", polling: "xhr poll error" }[transport];
  /** What a browser sends for a page at this origin. */
  const pageAt = (origin) => ({
    ...BROWSER,
    ...(transport === "polling" ? { referer: `${origin}/host` } : { origin }),
  });

  test("a page from another site is refused, and one of our own is not", async () => {
    const server = await relay({ transport, publicUrl: "https://party.test" });
    expect(await server.refusal(HOST, pageAt("http://elsewhere.test"))).toBe(refused);
    expect(await server.refusal(HOST, pageAt(`${server.url}.elsewhere.test`))).toBe(refused);
    expect(await server.refusal(HOST, pageAt(server.url))).toBeNull();
    expect(await server.refusal(HOST, pageAt("https://party.test"))).toBeNull();
  });

  test("behind a trusted proxy the forwarded host is our own, and is what the QR code holds", async () => {
    const headers = {
      ...pageAt("https://party.test"),
      "x-forwarded-host": "party.test",
      "x-forwarded-for": "10.0.0.9",
    };
    expect(await (await relay({ transport })).refusal(HOST, headers)).toBe(refused);
    const { room } = await (await relay({ transport, trustProxy: true })).host({}, headers);
    expect(room.invitations[0]).toEqual({ url: `https://party.test/j/${room.code}`, network: "party.test" });
  });
});

test.each([
  ["another site's fetch", 403, "", { ...BROWSER, origin: "http://elsewhere.test" }],
  ["another site's <img> or <script> that hides its page", 403, "", BROWSER],
  ["the same over HTTPS", 403, "", { ...BROWSER, "sec-fetch-site": "cross-site" }],
  ["a referrer that is no address", 403, "", { referer: "nonsense" }],
  ["JSONP", 400, "&j=0", {}],
  ["our page over HTTPS with its referrer stripped", 200, "", { ...BROWSER, "sec-fetch-site": "same-origin" }],
  ["a program that is not a browser", 200, "", {}],
])("polling by %s gets %i", async (_who, status, query, headers) => {
  const { url } = await relay();
  expect((await fetch(pollingUrl(url) + query, { headers })).status).toBe(status);
});

test("our pages name themselves to us, and to nobody else", async () => {
  const { url } = await relay();
  expect((await fetch(`${url}/host`)).headers.get("referrer-policy")).toBe("same-origin");
});
