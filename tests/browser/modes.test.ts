import { expect, test } from "vitest";
import { highest, lowest } from "../../shared/math/scalar.ts";
import { advance, distance, towards } from "../../shared/math/vec.ts";
import { openParty, shows } from "../support/browser.ts";
import { thumbsOn, wayTo } from "../support/piloting.ts";

async function playing(query) {
  const { host, join } = await openParty(`seed=1&${query}`);
  const phone = await join();
  await phone.tap("Start");
  await host.until(({ screen, tick }) => screen === "match" && tick > 0);
  return { host, phone, ...thumbsOn(host, phone) };
}

const thing = ({ things }, ...kinds) => things.find(({ kind }) => kinds.includes(kind));

test("Blight: a jump across a corner and a walk along its sides build a spitter, by touch", async () => {
  const { host, phone, walkTo, jump } = await playing("mode=blight&level=1");
  const start = await host.inspect();
  const nest = thing(start, "nest");
  // It builds away from the nest and the first route, where the button would stomp.
  const corner = lowest(start.knots, (knot) => distance(knot, { x: nest.x + 220, y: nest.y + 250 }));
  const arm = (way) =>
    advance(
      corner,
      towards(
        corner,
        lowest(start.knots, (knot) => distance(knot, advance(corner, way, 250))),
      ),
      110,
    );
  const [from, to] = [arm({ x: -1, y: 0 }), arm(towards(corner, nest))];

  for (let state = start; state.strands.length === start.strands.length; ) {
    await walkTo(from, 40);
    state = await jump(to);
  }
  const ends = (await host.inspect()).knots.filter(({ id }) => !start.knots.some((knot) => knot.id === id));
  // Each side has to be walked from end to end, so it goes a little past, and by way of the corner.
  for (let leg = 0; !thing(await host.inspect(), "spitter"); leg++)
    await walkTo(leg % 2 === 0 ? corner : advance(corner, towards(corner, ends[Math.floor(leg / 2) % 2]), 215), 30);
  await shows(phone.page, "Eggs");
}, 240_000);

test("Showtime: a spider flies into a sac and rides its bug, by touch", async () => {
  const { host, phone } = await playing("mode=showtime");
  await shows(phone.page, /Boost/);
  const bugIn = (state) => thing(state, "gnat", "wasp", "beetle", "spawner", "zapper");
  for (let state = await host.until((now) => thing(now, "sac")); !bugIn(state); state = await host.inspect()) {
    const me = phone.me(state);
    const sacs = state.things.filter(({ kind }) => kind === "sac");
    await phone.steer(
      towards(
        me,
        lowest(sacs, (sac) => distance(sac, me)),
      ),
    );
  }
  await shows(phone.page, /Fire/);
});

test("Closing Time: a spider picks up a charge and dashes, by touch", async () => {
  const { host, phone, walkTo, settled } = await playing("mode=closing-time");
  await host.until((state) => thing(state, "charge"), 90_000);
  for (let state = await host.inspect(); phone.me(state).points === 0; state = await host.inspect()) {
    await walkTo(
      lowest(
        state.things.filter(({ kind }) => kind === "charge"),
        (charge) => distance(charge, phone.me(state)),
      ),
      60,
    );
  }
  await shows(phone.page, /Dash/i);
  const before = await settled();
  const me = phone.me(before);
  for (let state = before; phone.me(state).points >= me.points; state = await settled()) {
    await phone.steer(
      wayTo(
        state,
        phone.me(state),
        highest(state.knots, (knot) => distance(knot, me)),
      ),
    );
    await phone.touch("button");
    await phone.lift("button");
  }
  expect(distance(phone.me(await host.inspect()), me)).toBeGreaterThan(25);
}, 240_000);
