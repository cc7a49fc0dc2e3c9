import { readFileSync, statSync } from "node:fs";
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

test("the phone's page and script come as the build compressed them, and plain to whoever takes no gzip", async () => {
  const { url } = await relay();
  const [script] = (await (await fetch(`${url}/j/BCDF`)).text()).match(/\/assets\/index[\w-]+\.js/);
  for (const [path, file] of [
    ["/j/BCDF", "dist/pages/controller/index.html"],
    [script, `dist/pages${script}`],
  ]) {
    for (const [encoding, sent] of [
      ["gzip, deflate", `${file}.gz`],
      ["identity", file],
    ]) {
      const response = await fetch(url + path, { headers: { "accept-encoding": encoding } });
      expect(Number(response.headers.get("content-length"))).toBe(statSync(sent).size);
      expect(await response.text()).toBe(readFileSync(file, "utf8"));
    }
  }
});

const visit = (url) => fetch(url, { redirect: "manual" });

test.each([
  ["/JPJD", "/j/JPJD"],
  ["/jpjd/", "/j/JPJD"],
  ["/jpjdbm", "/j/JPJDBM"],
  ["/J%20P%20J%20D", "/j/JPJD"],
  ["/join/jpjd?seat=1", "/j/JPJD?seat=1"],
  ["/j/8MR5.", "/j/BMRS"],
  ["//elsewhere.test/JPJD", "/j/JPJD"],
])("%s is sent on to %s", async (path, location) => {
  const response = await visit((await relay()).url + path);
  expect([response.status, response.headers.get("location")]).toEqual([302, location]);
});

test("a live code's address is answered just as a dead one's", async () => {
  const server = await relay();
  const { code } = (await server.host()).room;
  const answerTo = async (path, guess) => {
    const response = await visit(server.url + path + guess);
    const headers = [...response.headers].filter(([name]) => name !== "date");
    return JSON.stringify([response.status, headers, await response.text()]).replaceAll(`/j/${guess}`, "");
  };
  for (const path of ["/", "/j/"]) expect(await answerTo(path, code)).toBe(await answerTo(path, "XXXX"));
});

test.each([
  ["/j/%E0", 400],
  ["/%", 400],
  ["/assets/%E0", 400],
  ["/j/", 404],
  ["/j/AEIO", 404],
  [`/j/${"a".repeat(200)}`, 404],
  ["/nowhere/at/all", 404],
  ["/assets/gone.js", 404],
])("%s gets the join page, with status %i", async (path, status) => {
  const { url } = await relay();
  const [response, joinPage] = [await visit(url + path), await visit(url)];
  const summaryOf = async (page) => [page.headers.get("content-security-policy"), await page.text()];
  expect([response.status, await summaryOf(response)]).toEqual([status, await summaryOf(joinPage)]);
});

test.each([
  ["a path that leaves the assets", "/assets/a/..%2f..%2ficon.svg", {}],
  ["an address too long to read", `/${"a".repeat(20_000)}`, {}],
  ["a broken POST", "/", { method: "POST", headers: { "content-type": "application/json" }, body: "{" }],
])("%s is refused in words, not JSON", async (_what, path, request) => {
  const response = await fetch((await relay()).url + path, request);
  expect([response.ok, await response.text()]).toEqual([false, expect.stringMatching(/join a party|<!doctype/)]);
});
