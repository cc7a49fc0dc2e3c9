import { startRide } from "../../../shared/modes/showtime/rides.ts";
import { showtimeRules } from "../../../shared/modes/showtime/rules.ts";
import { directorOf } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { hatch, setLoose } from "../../../shared/modes/showtime/wave-bugs.ts";
import { waveNamed } from "../../../shared/modes/showtime/waves.ts";
import { point, sceneOf } from "../../support/scene.ts";

/** An ordinary show with the first star, played by the computer unless `lead` is given. */
export function showOf({ spiders = [{}], casting = false, ...options } = {}) {
  const game = sceneOf(showtimeRules, {
    spiders,
    casting,
    options: { level: 1, lead: null, isDebut: false, ...options },
  });
  return Object.assign(game, {
    star: game.state.star,
    director: (spider = game.red) => directorOf(game.world, spider),
    hang: (spider, at) => Object.assign(spider, { position: point(at) }),
    /** One bug that nobody leads. */
    send: (id, x = 700) => setLoose(game.world, [hatch(game.world, waveNamed(id), { x, y: showTuning.stage.top }, 1)]),
    mount(id, spider = game.red) {
      startRide(game.world, spider, waveNamed(id));
      return game.state.waveBugs.find((bug) => bug.id === game.director(spider).ride.mount);
    },
    /** A bullet that hits the star at once. */
    hit(director = 1) {
      game.star.hitAt = -1e9;
      game.state.bullets.push({
        ...game.star.position,
        direction: { x: 0, y: 1 },
        firedAt: 0,
        director,
        isGrazed: false,
      });
      game.run({ ticks: 1 });
      game.state.bullets = [];
    },
    bringOnBoss() {
      game.state.bossMeter = 1;
      game.run({ seconds: 3 });
    },
  });
}

/** The star is one more player, who never moves or fires and cannot be hit, so that the waves play out. */
export function rehearsal({ directors = 1, ...options } = {}) {
  const game = showOf({ spiders: Array(directors + 1).fill({}), lead: directors + 1, ...options });
  game.star.hitAt = 1e9;
  return game;
}
