// The host page's and the phone page's own code, on real sockets and a real clock, with nothing drawn.

import { expect, onTestFinished } from "vitest";
import { Connection } from "../../controller/connection.ts";
import { Thumbs } from "../../controller/thumbs.ts";
import { RelayLink } from "../../host/net/relay-link.ts";
import { FixedStep } from "../../host/pages/tv/fixed-step.ts";
import { KeptParty } from "../../host/pages/tv/kept-party.ts";
import { memoryStorage } from "../../scripts/support/storage.ts";
import { idFor } from "../../server/rooms.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { readAddress } from "../../shared/party/address.ts";
import { inspect } from "../../shared/party/inspect.ts";
import { seatOfDevice } from "../../shared/party/seats.ts";
import { demonstrationOf } from "../../shared/party/teaching.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { ticks } from "../../shared/sim/tuning.ts";

export async function liveHost(url, query = "seed=1&bots=0&target=999") {
  const storage = memoryStorage();
  let skippedMs = 0;
  const storages = { local: () => storage, session: () => storage };
  const setUp = readAddress(new URLSearchParams(query));
  const { runner } = new KeptParty(setUp, { query, build: "1" }, () => performance.now() + skippedMs, storages);
  const { party } = runner;
  party.learnt.push(...MODE_IDS.map(demonstrationOf));
  const link = new RelayLink(runner, url, () => storage);
  const fixedStep = new FixedStep();
  const host = {
    party,
    runner,
    screen: () => inspect(party, null).screen,
    start: () => runner.ask({ type: "start" }),
    link,
    onTick() {},
    /** Moves the party's clock on, and lets it notice. */
    skip(ms) {
      skippedMs += ms;
      runner.dispatch({ type: "set-hidden", isHidden: false });
    },
    /** Waits in the game's time, which a slow machine cannot run ahead of. */
    async play(seconds) {
      const until = party.world.tick + ticks(seconds);
      await expect.poll(() => party.world.tick, { timeout: 90_000 }).toBeGreaterThanOrEqual(until);
    },
  };
  const loop = setInterval(() => {
    // It never catches up, so that on a slow machine the game slows with the sockets.
    if (fixedStep.ticksDue(performance.now()) > 0) host.onTick(runner.tick());
  }, 8);
  const refresh = setInterval(() => link.review(), 50);
  onTestFinished(() => {
    clearInterval(loop);
    clearInterval(refresh);
    link.close();
  });
  await expect.poll(() => link.room).not.toBeNull();
  return Object.assign(host, { code: link.room.code });
}

export function livePhone(origin, { code, party }, { secret = makeSecret(crypto), ticket = undefined } = {}) {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const connection = new Connection({ origin, code, secret, ticket }, page, () => {});
  const thumbs = new Thumbs((command) => connection.send(command));
  onTestFinished(() => connection.close());
  const phone = {
    connection,
    thumbs,
    secret,
    seat: () => seatOfDevice(party, idFor(secret, code)),
    spider: () => findSpider(party.world, phone.seat().id),
    reaches: (link) => expect.poll(() => connection.link).toMatchObject(link),
    isSeated: () => phone.reaches({ state: "seated", trouble: null }).then(() => phone),
    /** As closing its tab does. */
    close: () => connection.close(),
    show(isShown) {
      page.hidden = !isShown;
      page.dispatchEvent(new Event("visibilitychange"));
    },
    /** Proves the way there, with a stick that it has never sent before, and the way back. */
    async steers() {
      const x = (++steerings % 50) / 100 + 0.5;
      thumbs.steer(x, 0);
      await expect.poll(() => phone.seat() && phone.spider()?.command.x).toBeCloseTo(x, 3);
      thumbs.steer(0, 0);
      await phone.isSeated();
    },
  };
  return phone;
}

let steerings = 0;
