import { expect, test } from "vitest";
import { PARTY_HOST } from "../../scripts/support/browser.ts";
import { HostPage, UNSEEN } from "../../scripts/support/host-page.ts";
import { LANDSCAPE, PhonePage } from "../../scripts/support/phone-page.ts";
import { distance } from "../../shared/math/vec.ts";
import { openParty, scanQrCode, shows } from "../support/browser.ts";
import { badNetwork } from "../support/proxy.ts";

const codeIn = (joinUrl) => joinUrl.split("/").pop();

test("a second screen comes in mid-match, seats a phone and a keyboard, and shows the Cup to its podium", async () => {
  const { server, browser, host, joinUrl } = await openParty("rounds=3&seed=1&bots=1");
  await host.page.keyboard.press("Space");
  await host.until(({ players }) => players.length === 2);
  await host.page.keyboard.press("p");
  await host.hurry(6);
  await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  await host.hurry(1);

  const network = Object.assign(await badNetwork(server.port), { delayMs: () => 45 + 10 * Math.random() });
  const far = `http://${PARTY_HOST}:${network.port}`;
  const screen = await HostPage.open(browser, `${far}/play/${codeIn(joinUrl)}`, undefined, [UNSEEN]);
  expect(screen.page.url()).toBe(`${far}/watch/${codeIn(joinUrl)}`);
  await host.page.keyboard.press("p");
  const paused = await host.until(({ screen }) => screen === "paused");
  const seen = await screen.until(({ screen }) => screen === "paused");
  expect([seen.tick, seen.hash]).toEqual([paused.tick, paused.hash]);
  await shows(host.page, "1 watching");
  expect(await screen.page.getByRole("button").allInnerTexts()).toEqual(["Click for sound"]);

  const scanned = await scanQrCode(screen.page);
  expect(scanned).toMatch(`${far}/j/${codeIn(joinUrl)}?tv=`);
  const name = await (await PhonePage.open(browser, scanned)).name();
  await host.page.keyboard.press("p");
  await screen.until(({ screen }) => screen === "match");
  await screen.page.keyboard.press("Enter");
  await host.until(({ cup }) => cup.standings.length === 4);

  await host.hurry(10);
  await screen.hurry(10);
  await host.until(({ screen }) => screen === "podium", 300_000);
  await host.hurry(1);
  await screen.hurry(1);
  const { cup, tick, hash } = await host.inspect();
  expect(await screen.until(({ screen }) => screen === "podium")).toMatchObject({
    cup,
    tick,
    hash,
    hashes: { different: 0 },
  });
  expect(cup.standings.map((row) => row.name)).toContain(name);
  const textOn = ({ page }) => page.locator(".placings, h1").allInnerTexts();
  await shows(screen.page, "the Cup!");
  expect(await textOn(screen)).toEqual(await textOn(host));
}, 400_000);

test("a phone with no other screen follows the invitation, and plays a round by touch over the picture", async () => {
  const { browser, host } = await openParty("mode=dewdrops&seed=1&bots=1", { demonstrates: true });
  await host.page.getByRole("button", { name: "Invite from afar" }).click();
  const phone = await PhonePage.open(browser, await host.page.getByRole("textbox").inputValue(), LANDSCAPE);
  await phone.page.frameLocator("iframe").locator("#field canvas").first().waitFor();
  const picture = new HostPage(phone.page.frames()[1]);
  await picture.page.evaluate(`${UNSEEN} null`);
  await picture.until(({ players }) => players.length === 2);
  await phone.tap("Start");
  await picture.until(({ screen }) => screen === "intro");
  await phone.touch("button");
  await phone.lift("button");
  const me = ({ players }) => players.find(({ bot }) => !bot);
  const from = me(await picture.until(({ tick, screen }) => screen === "match" && tick > 0));
  for (let turn = 0; distance(from, me(await picture.inspect())) < 80; turn++) {
    await phone.steer({ x: Math.cos(2 * turn), y: Math.sin(2 * turn) });
    await phone.page.waitForTimeout(600);
  }
  await phone.lift("joystick");
  await host.page.keyboard.press("Space", { delay: 100 });
  await host.page.keyboard.press("d", { delay: 100 });
  await host.hurry(5);
  await picture.hurry(5);
  const { hash } = await host.until(({ screen }) => screen === "results", 90_000);
  expect(await picture.until(({ screen }) => screen === "results")).toMatchObject({ hash, hashes: { different: 0 } });

  await host.hurry(1);
  await phone.tap("Menu");
  await phone.tap("Show the game here");
  await expect.poll(() => phone.page.frames()).toHaveLength(1);
});
