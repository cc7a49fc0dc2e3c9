import { heading, rotate } from "../../math/angle.ts";
import { between, type Range, randomDirection } from "../../math/random.ts";
import { pointIn } from "../../math/rect.ts";
import { type Vec, vec } from "../../math/vec.ts";
import type { Gait, Game, Intent } from "../../sim/game.ts";
import { speciesOf } from "../../sim/lookup.ts";
import { TICK_SECONDS } from "../../sim/tuning.ts";
import type { Bug } from "../../sim/world.ts";
import { msg } from "../../words/message.ts";
import { nearbyUrge, steerInFlight, wayOutOfTrouble, wayToLure } from "./airspace.ts";
import { begin, isDone, WINDING_UP } from "./mind.ts";
import { strongestUrge } from "./senses.ts";

const ROAM = { legSeconds: [1.5, 3] as Range, turnDegrees: [-70, 70] as Range };
const LOOP_TURN = heading(48 * TICK_SECONDS);
const ZIGZAG = { legSeconds: 0.7, turns: { zig: heading(100), zag: heading(-100) }, turnRate: 900 };
const DART = { hoverSeconds: [0.8, 1.5] as Range, warningSeconds: 0.7, seconds: 0.55, range: 330 };
/** A one-way sweeper hurries back to start its next sweep. */
const RETURN = { pace: 2.4, turnsAtShare: 0.1 };

const aloft = (direction: Vec, pace = 1): Intent => ({ direction, pace, airborne: true });

function beginLeg(game: Game, bug: Bug, seconds: Range): void {
  const { random } = game.world;
  bug.mind.course = rotate(bug.facing, heading(between(random, ROAM.turnDegrees)));
  begin(game, bug, "flying", between(random, seconds));
}

/** Flies in straight legs with a turn between them, and never lands. */
export const roam: Gait = {
  arrives: "flying",
  does: msg("tv.gait.roam"),
  steer(game, bug, crowd) {
    if (isDone(game, bug)) beginLeg(game, bug, ROAM.legSeconds);
    return aloft(steerInFlight(game, bug, nearbyUrge(game, bug, crowd), { isWary: true }));
  },
};

/** Flies for a while, lands on the next strand, and rests until it is bored or startled. */
export function flyAndRest(timing: { readonly flySeconds: Range; readonly restSeconds: Range }): Gait {
  return {
    arrives: "flying",
    does: msg("tv.gait.fly-and-rest"),
    steer(game, bug, crowd) {
      const { mind } = bug;
      const urge = nearbyUrge(game, bug, crowd);
      if (mind.activity === "flying" && bug.locomotion.kind !== "flying")
        begin(game, bug, "resting", between(game.world.random, timing.restSeconds));
      if (mind.activity !== "flying") {
        if (!isDone(game, bug) && !urge) return { direction: bug.facing, pace: 0, airborne: false };
        beginLeg(game, bug, timing.flySeconds);
        bug.facing = urge ?? mind.course;
      }
      return {
        direction: steerInFlight(game, bug, urge, { isWary: true }),
        pace: 1,
        airborne: !isDone(game, bug) || urge !== null,
      };
    },
  };
}

/** Level sweeps from side to side. A one-way sweeper drifts to the right, and hurries back. */
export function sweeps({ oneWay }: { readonly oneWay: boolean }): Gait {
  return {
    arrives: "flying",
    does: oneWay ? msg("tv.gait.sweep-one-way") : msg("tv.gait.sweep"),
    steer(game, bug, crowd) {
      const isAtStart = oneWay && bug.position.x < pointIn(game.world.web.frame, RETURN.turnsAtShare, 0).x;
      const goesRight = bug.mind.course.x >= 0 || isAtStart || (oneWay && bug.mind.activity === "arriving");
      if (bug.mind.activity === "arriving") bug.facing = vec(goesRight ? 1 : -1, 0);
      bug.mind.activity = "flying";
      bug.mind.course = vec(goesRight ? 1 : -1, 0);
      return aloft(steerInFlight(game, bug, nearbyUrge(game, bug, crowd)), oneWay && !goesRight ? RETURN.pace : 1);
    },
  };
}

export const loops: Gait = {
  arrives: "flying",
  does: msg("tv.gait.loop"),
  steer(game, bug, crowd) {
    bug.mind.course = rotate(bug.facing, LOOP_TURN);
    return aloft(steerInFlight(game, bug, nearbyUrge(game, bug, crowd)));
  },
};

export const zigzag: Gait = {
  arrives: "flying",
  does: msg("tv.gait.zigzag"),
  steer(game, bug, crowd) {
    if (isDone(game, bug)) {
      const leg = bug.mind.activity === "zig" ? "zag" : "zig";
      bug.mind.course = rotate(bug.facing, ZIGZAG.turns[leg]);
      begin(game, bug, leg, ZIGZAG.legSeconds);
    }
    return aloft(steerInFlight(game, bug, nearbyUrge(game, bug, crowd), ZIGZAG));
  },
};

/** Hovers, points where it will go, and darts there. It goes after what flies, and nothing else. */
export const dartAndHover: Gait = {
  arrives: "flying",
  does: msg("tv.gait.dart"),
  steer(game, bug, crowd) {
    const { mind } = bug;
    const { random } = game.world;
    const lure = wayToLure(game, bug);
    if (!isDone(game, bug)) return aloft(mind.course, Number(mind.activity === "darting"));
    if (mind.activity === "hovering") {
      const prey = strongestUrge(game, bug, crowd, DART.range, ({ locomotion }) => locomotion.kind === "flying");
      const wanted = prey ?? lure ?? randomDirection(random);
      mind.course = wayOutOfTrouble(game, bug, wanted, speciesOf(game, bug).speed * DART.seconds) ?? wanted;
      begin(game, bug, WINDING_UP, DART.warningSeconds);
    } else if (mind.activity === WINDING_UP) begin(game, bug, "darting", DART.seconds);
    else begin(game, bug, "hovering", between(random, DART.hoverSeconds));
    return aloft(mind.course, 0);
  },
};
