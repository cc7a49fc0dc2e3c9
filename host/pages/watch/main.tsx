// A screen that shows a party which is played elsewhere. With `?phone` it is the picture behind a phone's controls.

import { render } from "preact";
import { identity } from "../../../shared/browser/identity.ts";
import { speakLanguage } from "../../../shared/browser/language.ts";
import { keepTextLive } from "../../../shared/browser/live-text.ts";
import { keepScreenAwake } from "../../../shared/browser/wake-lock.ts";
import type { Display } from "../../../shared/party/display.ts";
import { inspect } from "../../../shared/party/inspect.ts";
import type { PartySource } from "../../../shared/party/source.ts";
import { Secret } from "../../../shared/protocol/messages.ts";
import { makeSecret } from "../../../shared/protocol/secret.ts";
import { stored } from "../../../shared/protocol/stored.ts";
import { Sound } from "../../audio/sound.ts";
import { listenToGamepads } from "../../input/gamepads.ts";
import { listenToKeyboards } from "../../input/keyboards.ts";
import { hideIdlePointer } from "../../input/pointer.ts";
import { RemoteSeating } from "../../input/remote-player.ts";
import { WatchLink } from "../../net/watch-link.ts";
import { BUILD_NAME } from "../build-name.ts";
import { BigScreen, elementNamed } from "../tv/big-screen.tsx";
import { FixedStep } from "../tv/fixed-step.ts";
import { Follower } from "./follower.ts";
import { reloadIfOutdated, ScreenCard, wordsFor } from "./troubles.tsx";

const REFRESH_MS = 50;

const { origin } = location;
// The server gives this page only at `/watch/` and a code, in either case.
const [, , code = ""] = decodeURIComponent(location.pathname).toUpperCase().split("/");
const followed = new URLSearchParams(location.search).get("phone");
const isPhone = followed !== null;

function ownSecret(): string {
  const store = stored(
    () => sessionStorage,
    { key: "screen", version: 1, schema: Secret },
    () => makeSecret(crypto),
  );
  const secret = store.read();
  store.write(secret);
  return secret;
}

const link = new WatchLink(
  { origin, code, secret: isPhone ? identity.secret : ownSecret(), build: BUILD_NAME },
  document,
);
const source: PartySource = {
  get now() {
    return performance.now();
  },
  ask: null,
  tick: () => link.mirror.tick(),
  // Nothing is shown until there is one.
  describe: () => link.mirror.describe() as Display,
  clipFor: () => link.mirror.clip,
};
// A phone's touches all land on the page around this one.
const screen = new BigScreen(source, new Sound(() => localStorage, window.parent), link.status, []);
const tv = (): string | undefined => new URL(link.status.invitation?.url ?? origin).searchParams.get("tv") ?? undefined;
const seating = new RemoteSeating(
  () => ({ origin, code, tv: tv() }),
  () => link.mirror.describe(),
);
const localInputs = isPhone ? [] : [listenToKeyboards(seating), listenToGamepads(seating)];
const follower = isPhone ? new Follower(Number(followed)) : null;
const fixedStep = new FixedStep();
let isStarved = false;

function advance(): void {
  for (const poll of localInputs) poll();
  for (let due = fixedStep.ticksDue(performance.now()); due > 0; due--) isStarved = !link.play(() => screen.tick());
}

function refresh(): void {
  advance();
  const { trouble, mirror, name } = link;
  const words = trouble && wordsFor(trouble, code, name);
  const hasPicture = mirror.describe() !== null;
  reloadIfOutdated(trouble, mirror.otherBuild);
  document.body.classList.toggle("blank", !hasPicture);
  render(<ScreenCard words={hasPicture ? null : words} name={name} />, elementNamed("trouble"));
  if (hasPicture) link.guard(() => screen.showPanels([words, seating.news].flatMap((notice) => notice ?? [])));
  else render(null, elementNamed("screens"));
}

function drawFrame(ms: number): void {
  requestAnimationFrame(drawFrame);
  screen.noteFrame(ms);
  advance();
  if (!link.mirror.describe()) return;
  link.guard(() => screen.drawField(isStarved ? 1 : fixedStep.blend, (frame) => follower?.follow(frame)));
}

Object.assign(window, {
  silkparty: Object.freeze({
    inspect() {
      const display = link.mirror.describe();
      return display && { ...inspect(display, link.status.invitation?.url ?? null), hashes: link.mirror.hashes };
    },
  }),
});
document.documentElement.classList.toggle("on-phone", isPhone);
speakLanguage();
keepTextLive();
hideIdlePointer();
if (!isPhone) keepScreenAwake();
setInterval(refresh, REFRESH_MS);
// Not awaited at the top level: Pixi loads its renderers as chunks that import this one, and would deadlock.
screen.openField().then(() => requestAnimationFrame(drawFrame));
