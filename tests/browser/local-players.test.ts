// Keyboards and gamepads at the big screen. No real gamepad is here, so `navigator.getGamepads` is a stand-in.

import { expect, test } from "vitest";
import { distance } from "../../shared/math/vec.ts";
import { openParty, shows } from "../support/browser.ts";

const click = async (page, name) => {
  // A quicker one at the same spot would be half of a double click.
  await page.waitForTimeout(450);
  await page.getByRole("button", { name, exact: true }).first().click();
};

async function play(host, ticks) {
  const { tick } = await host.inspect();
  return host.until((state) => state.tick > tick + ticks);
}

test("keyboards play on after Tab, let go when Command hides a key coming up, and work on any layout", async () => {
  const { host } = await openParty();
  const { page } = host;
  const { keyboard } = page;
  const send = (type, init) =>
    page.evaluate(([type, init]) => dispatchEvent(new KeyboardEvent(type, init)), [type, init]);
  await keyboard.press("Space");
  await keyboard.press("NumpadEnter");
  await host.until(({ players }) => players.length === 2);
  await send("keydown", { key: "з", code: "KeyP" });
  await host.until(({ screen, tick }) => screen === "match" && tick > 0);

  await keyboard.press("Tab");
  await keyboard.down("Space");
  await keyboard.down("Enter");
  await host.until(({ players }) => players.every(({ state }) => state === "aiming"));
  await keyboard.up("Enter");
  await keyboard.down("Meta");
  await keyboard.up("Meta");
  await host.until(({ players }) => players[0].state === "walking");

  await send("keydown", { key: "d", code: "KeyD" });
  await keyboard.down("Meta");
  await keyboard.up("Meta");
  const [stopped] = (await play(host, 10)).players;
  expect(distance((await play(host, 20)).players[0], stopped)).toBe(0);
});

test("nobody joins by accident, and a kick and a lock hold for a keyboard", async () => {
  const { host, guest } = await openParty();
  const { page } = host;
  const captain = await guest();
  const count = async () => (await host.inspect()).players.length;
  captain.connection.ask({ type: "start" });
  await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  await page.keyboard.press("p");
  await page.keyboard.press("Space");
  await page.keyboard.press("p");
  await page.keyboard.press("Space");
  await shows(page, "Steer now to join");
  expect(await count()).toBe(1);
  await page.keyboard.press("d");
  const { players } = await host.until((state) => state.players.length === 2);

  await page.keyboard.press("p");
  await click(page, "Guests");
  await page.getByRole("listitem").filter({ hasText: players[1].name }).getByRole("button").dblclick();
  await shows(page, `Kick ${players[1].name}?`);
  await click(page, "Yes, kick");
  await host.until((state) => state.players.length === 1);
  await click(page, "Done");
  await click(page, "Lock room");
  await click(page, "End match");
  await click(page, "Yes, end it");
  await host.until(({ screen }) => screen === "lobby");
  await page.keyboard.press("Space");
  await shows(page, "has been kicked");
  await page.keyboard.press("Enter");
  await shows(page, "The room is locked");
  expect(await count()).toBe(1);
});

/** Plugs a pad in. Every change waits until the page has read it. */
async function padAt(page, index, { id, mapping = "standard", axes = 4, buttons = 17 }) {
  const change = (patch) =>
    page.evaluate(
      ([index, patch]) => {
        window.pads ??= [null, null, null, null];
        if (!patch || patch.id) window.pads[index] = patch;
        else if (patch.axis !== undefined) window.pads[index].axes[patch.axis] = patch.value;
        else window.pads[index].buttons[patch.button] = { pressed: patch.pressed };
        return new Promise((done) => {
          navigator.getGamepads = () => {
            done();
            return window.pads;
          };
        });
      },
      [index, patch],
    );
  await change({ id, index, mapping, axes: Array(axes).fill(0), buttons: Array(buttons).fill({ pressed: false }) });
  const pad = {
    sleep: () => change(null),
    hold: (button, pressed = true) => change({ button, pressed }),
    tilt: (axis, value) => change({ axis, value }),
    press: (button) => pad.hold(button).then(() => pad.hold(button, false)),
    /** Moves the focus on until it is on a button, and presses that. */
    async choose(label) {
      const focused = () => page.evaluate(() => document.activeElement.closest("button")?.textContent ?? "");
      await shows(page, label);
      await expect
        .poll(() =>
          pad
            .tilt(1, 1)
            .then(() => pad.tilt(1, 0))
            .then(focused),
        )
        .toContain(label);
      await pad.press(0);
    },
  };
  return pad;
}

test("a pad with no standard mapping plays, and no unknown button pauses", async () => {
  const { host } = await openParty();
  const xbox = await padAt(host.page, 0, { id: "Xbox 360 pad", mapping: "", axes: 8, buttons: 11 });
  const unknown = await padAt(host.page, 1, { id: "Some pad", mapping: "", axes: 10, buttons: 12 });
  await xbox.press(0);
  await unknown.press(0);
  await xbox.press(7);
  const start = await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  await xbox.press(9);
  for (let button = 4; button < 12; button++) await unknown.press(button);
  expect((await host.inspect()).screen).toBe("match");

  // One of two opposite ways is sure to have a strand.
  for (const way of [1, -1]) {
    await xbox.tilt(6, way);
    await unknown.tilt(9, way > 0 ? -3 / 7 : 5 / 7);
    const { players } = await play(host, 20);
    start.moved = players.map((player, index) => start.moved?.[index] || distance(player, start.players[index]) > 5);
  }
  expect(start.moved).toEqual([true, true]);
  await xbox.press(7);
  expect((await host.inspect()).screen).toBe("paused");
});

test("a pad that wakes at another's index gets its own spider, and pads alone work every screen", async () => {
  const { host } = await openParty();
  const { page } = host;
  const pads = [await padAt(page, 0, { id: "First make" }), await padAt(page, 1, { id: "Second make" })];
  for (const pad of pads) await pad.press(0);
  for (const pad of pads) await pad.sleep();
  const pad = await padAt(page, 0, { id: "Second make" });
  await pad.hold(0);
  const { players } = await host.until((state) => state.players.some(({ state }) => state === "aiming"));
  expect(players).toMatchObject([{ connected: false }, { connected: true, state: "aiming" }]);
  await pad.hold(0, false);

  await pad.press(8);
  await pad.choose("Pick bugs");
  await pad.choose("Done");
  await pad.choose("Start");
  await host.until(({ screen }) => screen === "match");
  await pad.press(9);
  await pad.choose("End match");
  await pad.choose("Yes, end it");
  await host.until(({ screen }) => screen === "lobby");
});
