import { expect, test } from "vitest";
import { relay } from "../support/relay.ts";

test("pages are never cached and carry a strict policy; their assets are cached for good", async () => {
  const { url } = await relay();
  for (const route of ["/", "/host", "/host/", "/j/BCDF", "/J/bcdf"]) {
    const response = await fetch(url + route);
    expect([response.status, response.headers.get("cache-control")]).toEqual([200, "no-store"]);
    expect(response.headers.get("content-security-policy")).toSatisfy(
      (policy) => /default-src 'self'/.test(policy) && !/unsafe|upgrade/.test(policy),
    );
    const [script] = (await response.text()).match(/\/assets\/[\w-]+\.js/);
    expect((await fetch(url + script)).headers.get("cache-control")).toContain("immutable");
  }
  expect([(await fetch(`${url}/healthz`)).status, (await fetch(`${url}/package.json`)).status]).toEqual([200, 404]);
});
