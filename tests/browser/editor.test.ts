import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DESKTOP, EditorPage, TABLET } from "../../scripts/support/editor-page.ts";
import { HostPage, UNSEEN } from "../../scripts/support/host-page.ts";
import { PhonePage } from "../../scripts/support/phone-page.ts";
import { distance } from "../../shared/math/vec.ts";
import { fragmentOf, websIn } from "../../shared/webs/files.ts";
import { openBrowser, openParty, shows, TAUGHT } from "../support/browser.ts";
import { KITE } from "../support/webs.ts";

async function openEditor(device, scripts = []) {
  const { server, browser } = await openBrowser();
  return { browser, editor: await EditorPage.open(browser, `${server.partyUrl}/editor`, device, [UNSEEN, ...scripts]) };
}

const webIn = (text) => websIn(text)[0]();
const hasKnotAt = ({ knots }, x, y) => knots.some((knot) => distance(knot, { x, y }) < 6);

/** Tries it, comes back, reloads, and has a phone in another profile start a match from its link. */
async function tryAndShare(browser, editor) {
  const link = await editor.link();
  await editor.press("Try");
  const tried = await new HostPage(editor.page).until(({ tick }) => tick > 0);
  expect(tried.players.map(({ bot }) => bot)).toEqual([false, true, true, true]);
  await editor.press("Back to drawing");
  await editor.page.reload();
  expect(webIn(await editor.link())).toEqual(webIn(link));

  const host = await HostPage.open(browser, link.replace("#", "?seed=1&bots=3#"), undefined, [UNSEEN, TAUGHT]);
  const phone = await PhonePage.open(browser, (await host.inspect()).joinUrl);
  await phone.tap("Start");
  const playing = await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  const me = ({ players }) => players.find(({ bot }) => !bot);
  for (let turn = 0; distance(me(playing), me(await host.inspect())) < 30; turn++) {
    await phone.steer({ x: Math.cos(2 * turn), y: Math.sin(2 * turn) });
    await phone.page.waitForTimeout(300);
  }
  return { host, tried, playing };
}

test("a web is drawn by mouse, tried, reloaded, shared as a link, played, and watched", async () => {
  const { browser, editor } = await openEditor(DESKTOP);
  expect(await editor.page.getByRole("button", { name: "Try" }).isDisabled()).toBe(true);
  await editor.press("Round web");
  await editor.drag([960, 550]);
  await editor.press("Mirror");
  await editor.press("Draw");
  await editor.drag([720, 550], [300, 300], [300, 800], [790, 720]);
  const drawn = await editor.link();
  await editor.press("Erase");
  await editor.drag([300, 550]);
  expect(await editor.link()).not.toBe(drawn);
  await editor.press("Undo");
  expect(await editor.link()).toBe(drawn);

  const { host, tried, playing } = await tryAndShare(browser, editor);
  await host.page.reload();
  await host.isReady();
  const screen = await HostPage.open(browser, playing.joinUrl.replace("/j/", "/watch/"), undefined, [UNSEEN]);
  for (const state of [tried, playing, await screen.inspect()])
    expect([state.mode, hasKnotAt(state, 300, 300), hasKnotAt(state, 1620, 800)]).toEqual(["feast", true, true]);
});

test("a Blight level is drawn by touch, checked, tried, reloaded, shared, and won", async () => {
  const { browser, editor } = await openEditor(TABLET);
  await editor.press("My webs");
  await editor.press("New Blight level");
  await editor.press("Round web");
  await editor.drag([800, 700], [1280, 700]);
  await editor.drag([1760, 700], [2240, 700]);
  await shows(editor.page, "Put the eggs on the web.");
  await editor.press("Eggs");
  await editor.drag([560, 700]);
  await editor.press("Monster");
  await editor.drag([1760, 560], [1300, 640]);
  await editor.press("Swarms");
  await editor.page.getByLabel("Strength").fill("0.3");
  await editor.press("Done");
  expect(webIn(await editor.link())).toMatchObject({ vigour: 0.3, sources: [{ route: { length: 2 } }] });
  await editor.press("Check");
  await expect
    .poll(() => editor.page.getByRole("status").innerText(), { timeout: 100_000 })
    .toMatch(/Bots won [1-6] of 6/);

  const { host } = await tryAndShare(browser, editor);
  await host.page.keyboard.press("Space");
  await host.page.keyboard.press("d", { delay: 100 });
  await host.hurry(12);
  await host.until(({ screen }) => screen === "results", 120_000);
  await shows(host.page, "My web is saved!");
}, 300_000);

test("the editor opens files as Windows saves them and pasted links, gives them back, and says when it cannot save", async () => {
  const { editor } = await openEditor(DESKTOP, ['Storage.prototype.setItem = () => { throw new Error("Full") }']);
  const { page } = editor;
  const text = readFileSync("shared/modes/blight/levels/3.json", "utf8").replaceAll("\r", "");
  await editor.press("My webs");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "3.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${text}`, "utf16le") });
  await shows(page, "Not saved");
  await editor.press("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), editor.press("Download the file")]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
    "Slug Alley.json",
    text,
  ]);
  await editor.press("Done");

  await paste(page, `https://elsewhere.example/host${fragmentOf(KITE)}`);
  expect(webIn(await editor.link())).toEqual(KITE);
  await paste(page, `https://elsewhere.example/host${fragmentOf(KITE).slice(0, 60)}`);
  await shows(page, "cut short");
});

function paste(page, text, type = "paste") {
  return page.evaluate(
    ([text, type]) => {
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([text], "web.json"));
      else data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
    },
    [text, type],
  );
}

test("the lobby takes a dropped file, a pasted link, and a file from the captain's phone", async () => {
  const { host, join } = await openParty();
  const phone = await join();
  await paste(host.page, JSON.stringify({ ...KITE, name: "Dropped" }), "drop");
  await paste(host.page, `http://10.0.0.9/host${fragmentOf({ ...KITE, name: "Pasted" })}`);
  for (const label of ["Menu", "Settings"]) await phone.tap(label);
  await phone.page.getByText("Bring a drawn web").tap();
  const buffer = Buffer.from(JSON.stringify({ ...KITE, name: "<i>Sent</i> + é" }, null, "\t"));
  await phone.page
    .getByLabel("Or open its file")
    .setInputFiles({ name: "web.json", mimeType: "application/json", buffer });
  await host.page.getByRole("button", { name: "Webs" }).click();
  await expect.poll(() => host.page.locator(".webs [aria-pressed=true]").innerText()).toBe("<i>Sent</i> + é");
  await shows(host.page, /Heart.*Dropped/s);
  await shows(host.page, "Pasted");
});
