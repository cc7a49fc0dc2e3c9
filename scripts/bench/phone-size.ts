import type { Browser, Page } from "playwright-core";
import { GAME_IDS, type GameId } from "../../shared/party/games.ts";
import { statusFor } from "../../shared/party/status.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { TICK_SECONDS } from "../../shared/sim/tuning.ts";
import { languageIds } from "../build/catalogues.ts";
import { openPhone } from "../gallery/phone.ts";
import { ScriptedParty } from "../support/party.ts";
import { PORTRAIT } from "../support/phone-page.ts";
import type { RunningServer } from "../support/server.ts";

/** A match that goes on for longer than this has hung. */
const MOST_TICKS = 1200 / TICK_SECONDS;

/** Both are in the heaviest language. */
export async function measurePhoneSize(browser: Browser, server: RunningServer) {
  const page = await browser.newPage();
  await page.goto(`${server.partyUrl}/j/BBBB`);
  const pageBytes = await bytesReceivedBy(page);
  const sizes = [];
  for (const mode of GAME_IDS) sizes.push(await bytesFor(statusesIn(mode), browser, server));
  return { phoneKb: pageBytes / 1000, captainKb: Math.max(...sizes) / 1000 };
}

/** A captain's statuses over a match that bots play: the first on each screen, and any with words not used before. */
function statusesIn(mode: GameId): Status[] {
  const scripted = new ScriptedParty(`mode=${mode}&seed=1&bots=0`, "normal");
  scripted.seat("Ann", "Bo", "Cy");
  const { runner } = scripted;
  const { party } = runner;
  const statuses: Status[] = [];
  const seen = new Set<string>();
  const look = (): void => {
    // Any of them might have been the captain, and had a power that the others never got.
    for (const status of party.seats.map((seat) => statusFor(party, seat))) {
      const before = seen.size;
      for (const mark of JSON.stringify(status).match(/"(key|screen)":"[^"]+/g) ?? []) seen.add(mark);
      if (seen.size > before) statuses.push(status);
    }
  };
  look();
  runner.ask({ type: "start" });
  for (let tick = 1; !["results", "podium"].includes(party.screen.kind); tick++) {
    if (tick > MOST_TICKS) throw new Error(`A match of ${mode} never ended.`);
    scripted.beginTick();
    runner.tick();
    if (tick % 30 === 0) look();
  }
  look();
  return statuses;
}

/** Whenever a status is the captain's, the phone opens each tab of its menu. */
async function bytesFor(statuses: readonly Status[], browser: Browser, server: RunningServer): Promise<number> {
  const { page, show, tap, close } = await openPhone(browser, server, PORTRAIT, "en");
  for (const status of statuses) {
    await show(status);
    if (status.panel?.offers.length) for (const label of ["Change game", "You", "Settings", "Done"]) await tap(label);
  }
  const bytes = await bytesReceivedBy(page);
  await close();
  return bytes;
}

/** All its HTML, script, style and words. */
async function bytesReceivedBy(page: Page): Promise<number> {
  await page.waitForLoadState("networkidle");
  const received = (): Promise<{ name: string; bytes: number }[]> =>
    page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => entry instanceof PerformanceResourceTiming)
        .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
    );
  const files = (await received()).filter(({ name }) => !/\.(svg|woff2?)$|\/socket\.io\//.test(name));
  // A language changes nothing but its files of words, so the same files are fetched in each.
  const namesIn = (id: string): string[] => files.map(({ name }) => name.replace(/\/en(?=-.*-words-)/, `/${id}`));
  const others = languageIds()
    .flatMap(namesIn)
    .filter((name) => !files.some((file) => file.name === name));
  await page.evaluate((names) => Promise.all(names.map(async (name) => (await fetch(name)).text())), others);
  const sizes = new Map((await received()).map(({ name, bytes }) => [name, bytes]));
  return Math.max(
    ...languageIds().map((id) => namesIn(id).reduce((sum, name) => sum + (sizes.get(name) ?? Number.NaN), 0)),
  );
}
