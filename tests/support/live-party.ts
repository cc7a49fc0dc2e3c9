// The host page's and the phone page's own code, on real sockets and a real clock, with nothing drawn.

import { expect, onTestFinished } from "vitest";
import { RelayLink } from "../../host/net/relay-link.ts";
import { WatchLink } from "../../host/net/watch-link.ts";
import { FixedStep } from "../../host/pages/tv/fixed-step.ts";
import { KeptParty } from "../../host/pages/tv/kept-party.ts";
import { memoryStorage } from "../../scripts/support/storage.ts";
import { idFor } from "../../server/rooms.ts";
import { Connection } from "../../shared/browser/connection.ts";
import { Thumbs } from "../../shared/browser/thumbs.ts";
import { MODE_IDS } from "../../shared/modes/modes.ts";
import { readAddress } from "../../shared/party/address.ts";
import { describe } from "../../shared/party/display.ts";
import { inspect } from "../../shared/party/inspect.ts";
import { seatOfDevice } from "../../shared/party/seats.ts";
import { sourceOf } from "../../shared/party/source.ts";
import { demonstrationOf } from "../../shared/party/teaching.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import { screenIdOf } from "../../shared/protocol/watching.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { ticks } from "../../shared/sim/tuning.ts";

export async function liveHost(url, query = "seed=1&bots=0&target=999", storage = memoryStorage()) {
  let skippedMs = 0;
  const storages = { local: () => storage, session: () => storage };
  const setUp = readAddress(new URLSearchParams(query));
  const kept = new KeptParty(setUp, { query, build: "1" }, () => performance.now() + skippedMs, storages);
  const { runner, recorder } = kept;
  const { party } = runner;
  party.learnt.push(...MODE_IDS.map(demonstrationOf));
  const link = new RelayLink({ runner, recorder, build: "1" }, url, () => storage);
  const source = sourceOf(runner, recorder, (played) => {
    link.audience.broadcaster?.follow(played);
    host.onTick(played);
  });
  const fixedStep = new FixedStep();
  const host = {
    party,
    runner,
    screen: () => inspect(describe(party), null).screen,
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
    if (fixedStep.ticksDue(performance.now()) > 0) source.tick();
    link.audience.broadcaster?.flush();
  }, 8);
  const refresh = setInterval(() => link.review(), 50);
  const close = () => {
    clearInterval(loop);
    clearInterval(refresh);
    link.close();
  };
  onTestFinished(close);
  host.reload = () => {
    kept.saveParty();
    close();
    return liveHost(url, query, storage);
  };
  await expect.poll(() => link.status.room).not.toBeNull();
  return Object.assign(host, { code: link.status.room.code });
}

export function livePhone(origin, { code, party }, { secret = makeSecret(crypto), ...claims } = {}) {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const connection = new Connection({ origin, code, secret, ...claims }, page, () => {});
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

/** A watching page's own code. `link.mirror` is its copy of the game. */
export function liveScreen(origin, { code }, { secret = makeSecret(crypto), build = "1" } = {}) {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const link = new WatchLink({ origin, code, secret, build }, page);
  const fixedStep = new FixedStep();
  const loop = setInterval(() => {
    for (let due = fixedStep.ticksDue(performance.now()); due > 0; due--) link.play(() => link.mirror.tick());
  }, 8);
  const close = () => {
    clearInterval(loop);
    link.close();
  };
  onTestFinished(close);
  const screen = {
    link,
    page,
    close,
    id: screenIdOf(idFor(secret, code)),
    says: (trouble) => expect.poll(() => link.trouble).toBe(trouble),
    /** Waits until it has shown a later tick of the host's world than the present one, exactly. */
    async follows(host) {
      const hashes = new Set();
      host.onTick = () => hashes.add(hashWorld(host.party.world));
      const isInStep = () => link.mirror.serial !== null && hashes.has(hashWorld(link.mirror.describe().game.world));
      await expect.poll(() => isInStep() && link.trouble).toBe(null);
      host.onTick = () => {};
      return screen;
    },
  };
  return screen;
}
