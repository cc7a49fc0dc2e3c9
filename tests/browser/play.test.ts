import { expect, test } from "vitest";
import { LANDSCAPE } from "../../scripts/support/phone-page.ts";
import { heading } from "../../shared/math/angle.ts";
import { lowest } from "../../shared/math/scalar.ts";
import { distance, dot, towards } from "../../shared/math/vec.ts";
import lobbyWeb from "../../shared/modes/lobby/lobby.json" with { type: "json" };
import { ISLAND_RADIUS } from "../../shared/modes/lobby/lobby.ts";
import { openParty, pixelsOf, scanQrCode, shows } from "../support/browser.ts";
import { isOnWeb, thumbsOn, wayTo } from "../support/piloting.ts";
import { badNetwork } from "../support/proxy.ts";

test("two phones join by the QR code, walk, and jump with two fingers to spin a strand", async () => {
  const { host, join, joinUrl } = await openParty();
  const scanned = await scanQrCode(host.page);
  expect(scanned).toBe(joinUrl);
  const phones = [await join(scanned), await join(scanned, LANDSCAPE)];
  expect(await phones[0].page.evaluate(() => isSecureContext)).toBe(false);
  for (const phone of phones) await shows(host.page, await phone.name());
  expect(await phones[1].page.getByRole("button", { name: "Start" }).count()).toBe(0);
  await phones[0].tap("Start");
  await host.until(({ screen, tick }) => screen === "match" && tick > 0);

  for (const phone of phones) {
    const start = await host.inspect();
    const home = phone.me(start);
    const way = wayTo(start, home, { x: 960, y: 580 });
    await phone.steer(way);
    const walked = await host.until((state) => distance(phone.me(state), home) > 40);
    expect(dot(towards(home, phone.me(walked)), way)).toBeGreaterThan(0.1);

    await phone.touch("button");
    const aiming = await host.until((state) => phone.me(state).state === "aiming");
    const takeOff = phone.me(aiming);
    const isNew = (state, id) =>
      !aiming.knots.some((knot) => knot.id === id) && state.knots.some((knot) => knot.id === id);
    const spun = (state) =>
      state.strands.find(({ a, b, team }) => {
        const [from, to] = [a, b].map((id) => state.knots.find((knot) => knot.id === id));
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        return team === takeOff.team && !isOnWeb(aiming, middle) && (isNew(state, a) || isNew(state, b));
      });
    // Where the walk stopped depends on timing, and some aims from there are rightly refused.
    for (let degrees = 70; !spun(await host.inspect()) && degrees < 1500; degrees += 55) {
      await phone.steer(heading(degrees));
      await phone.lift("button", "joystick");
      const { tick } = await host.inspect();
      await host.until((state) => state.tick > tick + 75);
      await phone.touch("button");
    }
    await phone.cancelTouches();
    expect(spun(await host.inspect())).toBeDefined();
  }
});

test("a match with a low target reaches the results with the right winner, one phone polling, and a rematch starts", async () => {
  const { server, host, join, joinUrl } = await openParty("seed=5&target=1");
  const proxy = Object.assign(await badNetwork(server.port), { webSockets: "strip" });
  const [captain, guest] = [await join(), await join(joinUrl.replace(`:${server.port}`, `:${proxy.port}`))];
  await captain.tap("Start");
  const home = guest.me(await host.until(({ screen }) => screen === "match"));

  // Only the guest plays, but a bug may still blunder into the captain.
  const end = await playUntilResults(host, guest, home);
  const arrived = end.teams.find((team) => team.banked >= team.target);
  const [winner, loser] = guest.me(end).team === arrived.id ? [guest, captain] : [captain, guest];
  await shows(host.page, `${winner.me(end).name} wins!`);
  await shows(winner.page, "You win!");
  await shows(loser.page, `${winner.me(end).name} wins!`);

  await captain.tap("Rematch");
  const rematch = await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  expect(rematch.teams).toMatchObject([{ banked: 0 }, { banked: 0 }]);
  expect(rematch.knots).not.toEqual(end.knots);
}, 300_000);

async function playUntilResults(host, phone, home) {
  for (;;) {
    const state = await host.inspect();
    if (state.screen === "results") return state;
    const me = phone.me(state);
    const meals = state.bugs.filter(
      (bug) => (bug.stuck || bug.points < me.points || bug.species === "larva") && isOnWeb(state, bug),
    );
    const goal = me.points > 2 ? home : lowest(meals, (bug) => distance(bug, me));
    if (goal && me.state === "walking") await phone.steer(wayTo(state, me, goal));
    await host.page.waitForTimeout(30);
  }
}

test.each([
  ["WebGL", []],
  ["the canvas fallback", ["--disable-3d-apis"]],
])("a keyboard player joins, starts, walks and pauses, drawn with %s", async (_renderer, flags) => {
  const { host, joinUrl } = await openParty(undefined, { flags, draws: true });
  const { keyboard } = host.page;
  await keyboard.press("Space");
  await keyboard.press("Enter");
  await host.until(({ players }) => players.length === 2);
  await keyboard.press("p");
  const start = await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  await expect
    .poll(async () => {
      const { data } = await pixelsOf(host.page);
      const [x, y] = [start.players[1].x, start.players[1].y].map((along) => Math.round((along * 2) / 3));
      let bluePixels = 0;
      for (let down = -25; down <= 25; down++)
        for (let across = -25; across <= 25; across++) {
          const [red, green, blue] = data.subarray(4 * ((y + down) * 1280 + x + across));
          bluePixels += Number(blue > 245 && red < 130 && green < 185);
        }
      return bluePixels;
    })
    .toBeGreaterThan(150);

  await keyboard.down("d");
  const walked = await host.until(({ players }) => players[0].x > start.players[0].x + 40);
  expect(walked.players[1].x).toBe(start.players[1].x);
  await keyboard.press("Escape");
  await shows(host.page, "Paused");
  expect(await scanQrCode(host.page)).toBe(joinUrl);
});

test("a gamepad joins with its button, walks with its stick, and drops when it is unplugged", async () => {
  const { host } = await openParty();
  // Chromium cannot be given a gamepad, so this stands in for the browser's list of them.
  const plug = (pad) =>
    host.page.evaluate(
      (state) => Object.assign(navigator, { getGamepads: () => [state] }) && undefined,
      pad && { id: "Pad", mapping: "standard", ...pad },
    );
  await plug({ index: 0, axes: [0, 0], buttons: [{ pressed: true }] });
  const start = await host.until(({ players }) => players.length === 1);
  const { x, y } = wayTo(start, start.players[0], start.knots[0]);
  await plug({ index: 0, axes: [0, 0], buttons: [] });
  await host.until(({ players }) => players[0].state === "walking");
  await plug({ index: 0, axes: [x, y], buttons: [] });
  await host.until(({ players }) => distance(players[0], start.players[0]) > 10);
  await plug(null);
  expect((await host.until(({ players }) => !players[0].connected)).players).toHaveLength(1);
});

test("a match starts only by walking and jumping in the lobby, after a button has been used on the way", async () => {
  const { host, join } = await openParty();
  const phone = await join();
  const at = (name) => ({ x: lobbyWeb.points[name][0], y: lobbyWeb.points[name][1] });
  const { settled, walkTo, jump } = thumbsOn(host, phone);

  await walkTo(at("first"), 45);
  await shows(phone.page, "Use");
  await phone.touch("button");
  await phone.lift("button");
  await shows(host.page, /Arena\s+Pond/);

  const isOnIsland = (state) => state.screen === "match" || distance(phone.me(state), at("start")) < ISLAND_RADIUS;
  for (let state = await settled(); !isOnIsland(state); state = await jump(at("start"))) await walkTo(at("right"), 45);
  expect((await host.until(({ screen }) => screen === "match")).teams).toHaveLength(1);
});
