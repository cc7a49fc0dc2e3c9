import { expect, test } from "vitest";
import { heading } from "../../../shared/math/angle.ts";
import { clampInto, pointIn } from "../../../shared/math/rect.ts";
import { add, distance, scale } from "../../../shared/math/vec.ts";
import { STARS } from "../../../shared/modes/showtime/personas.ts";
import { showtimeRules } from "../../../shared/modes/showtime/rules.ts";
import { FLIGHT_ROOM } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { LEFT } from "../../support/scene.ts";
import { showOf } from "./show-scene.ts";

const { stage, star: STAR, bullet: BULLET } = showTuning;

/** A star at rest in its comfort zone, which has no bombs and never gets bored. */
function starring(changes = {}, options = {}) {
  const game = showOf(options);
  const { star } = game.state;
  Object.assign(star, { persona: { ...STARS[0], ...changes }, bombs: 0, lives: 99 });
  game.state.patience = -Infinity;
  game.game.content.rules = { ...showtimeRules, judge: () => null };
  game.run({ seconds: 2 });
  const shoot = (from, direction = { x: 0, y: 1 }) => {
    game.state.bullets.push({
      ...add(star.position, from),
      direction,
      firedAt: game.world.tick,
      director: 1,
      isGrazed: false,
    });
    return game.state.bullets.at(-1);
  };
  return Object.assign(game, { star, shoot });
}

/** A player is the star, and keeps quite still. */
const standIn = () => starring({}, { spiders: [{}, {}], lead: 2 });

test("it dodges a bullet's path before the bullet arrives", () => {
  const game = starring({ reactionSeconds: 0.2 });
  const bullet = game.shoot({ x: 0, y: -380 });
  game.runUntil(() => Math.abs(game.star.position.x - bullet.x) > STAR.hurtRadius + BULLET.radius);
  expect(game.star.position.y - bullet.y).toBeGreaterThan(100);
  game.run({ seconds: 2 });
  expect(game.star.hits).toBe(0);
});

test("it leaves stink first, however sweet the place", () => {
  const game = starring({ reactionSeconds: 0 });
  const { x, y } = game.star.position;
  game.state.pickups.push({ kind: "power", x, y: y - 200 });
  game.state.beams.push({ x, y: stage.top, chargedAt: 0, firesAt: 1e9, zapper: game.world.creaturesMade + 1 });
  game.send("limelight", x);
  game.run({ seconds: 0.5 });
  expect([Math.abs(game.star.position.x - x) > 60, game.star.power]).toEqual([true, 1]);
});

test.each(STARS.map((persona) => [persona.id, persona]))(
  "with nothing to do, the %s goes to its comfort zone",
  (_id, persona) => {
    const game = starring(persona);
    expect(
      distance(
        game.star.position,
        clampInto(FLIGHT_ROOM, pointIn(stage, persona.comfortZone.x, persona.comfortZone.y)),
      ),
    ).toBeLessThan(60);
  },
);

test("it is hit more with a slower reaction", () => {
  const [quick, slow] = [0.15, 0.9].map((reactionSeconds) => {
    const game = starring({ reactionSeconds });
    for (let shot = 0; shot < 12; shot++) {
      game.shoot({ x: 0, y: -250 });
      game.run({ seconds: 3.5 });
    }
    return game.star.hits;
  });
  expect([quick, slow > 6]).toEqual([0, true]);
});

test("it flies under a bug, and shoots it", () => {
  const game = starring();
  game.send("tuba");
  game.runUntil(() => game.star.kills === 1, 7);
});

test("the tiny shape is hurt, the ring is grazed once, and the whole body collects", () => {
  const game = standIn();
  const grazing = game.shoot({ x: 45, y: -100 });
  const wide = game.shoot({ x: 80, y: -100 });
  game.run({ seconds: 0.7 });
  expect([grazing.isGrazed, wide.isGrazed, game.star.score, game.star.hits]).toEqual([
    true,
    false,
    showTuning.scores.graze,
    0,
  ]);
  game.state.pickups.push({ kind: "power", ...add(game.star.position, { x: 65, y: -40 }) });
  game.run({ seconds: 0.5 });
  expect(game.star.power).toBe(2);
  for (const y of [-100, -200]) game.shoot({ x: 15, y });
  game.run({ seconds: 1 });
  expect(game.star.hits).toBe(1);
});

test("a player who is the star steers it, holds to fire, and taps twice to bomb", () => {
  const game = standIn();
  const start = game.star.position;
  game.star.bombs = 1;
  game.press(game.blue);
  game.walk(game.blue, LEFT, 0.5);
  game.release(game.blue);
  expect([Math.round(start.x - game.star.position.x), game.state.starShots.length > 1, game.star.bombs]).toEqual([
    STAR.speed / 2,
    true,
    1,
  ]);
  game.shoot({ x: 300, y: -300 });
  for (let tap = 0; tap < 2; tap++) {
    game.tap(game.blue);
    game.run({ seconds: 0.15 });
  }
  expect([game.star.bombs, game.state.bullets]).toEqual([0, []]);
});

test("cornered, it bombs", () => {
  const game = starring({ reactionSeconds: 0 });
  game.star.bombs = 1;
  for (let degrees = 0; degrees < 360; degrees += 10) game.shoot(scale(heading(degrees), 150), heading(degrees + 180));
  game.run({ seconds: 1 });
  expect([game.star.bombs, game.star.hits]).toEqual([0, 0]);
});

test("it keeps its second bomb until it is cornered again", () => {
  const game = starring({ reactionSeconds: 0 });
  game.star.bombs = 2;
  for (const left of [1, 0]) {
    for (let degrees = 0; degrees < 360; degrees += 10)
      game.shoot(scale(heading(degrees), 150), heading(degrees + 180));
    game.run({ seconds: STAR.betweenBombsSeconds + 2 });
    expect([game.star.bombs, game.star.hits]).toEqual([left, 0]);
  }
});
