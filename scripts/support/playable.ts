import { heading } from "../../shared/math/angle.ts";
import { highest } from "../../shared/math/scalar.ts";
import { distanceToSegment } from "../../shared/math/segment.ts";
import { distance, dot, towards, type Vec } from "../../shared/math/vec.ts";
import type { Inspection } from "./host-page.ts";
import type { Control } from "./phone-page.ts";
import { waitFor } from "./waiting.ts";

/** The host page, in any browser. */
export interface Screen {
  /** Undefined while the page is loading. */
  inspect(): Promise<Inspection | undefined>;
}

/** A phone page, in any browser. */
export interface Hands {
  steer(direction: Vec): Promise<void>;
  touch(control: "button"): Promise<unknown>;
  lift(...controls: Control[]): Promise<void>;
}

const WALKED = 25;
/** A jump, or its refusal, is over by then. */
const JUMP_TICKS = 75;
const AIMS = [90, 270, 0, 180, 45, 135, 225, 315];

/** Waits until the only player passes `isMet`. */
function playerWho(screen: Screen, what: string, isMet: (player: Player, state: Inspection) => boolean) {
  return waitFor(what, async () => {
    const state = await screen.inspect();
    const player = state?.players.find(({ bot }) => !bot);
    return state && player && isMet(player, state) && { player, state };
  });
}

type Player = Inspection["players"][number];

/** Throws unless the phone has a seat, and its spider walks the way that the stick points. Returns how far. */
export async function proveSteering(screen: Screen, hands: Hands): Promise<number> {
  const { player: start, state } = await playerWho(screen, "the phone to be seated", ({ connected }) => connected);
  const way = longestWayFrom(start, state);
  await hands.steer(way);
  const { player: end } = await playerWho(screen, "the spider to walk", (player) => distance(player, start) > WALKED);
  await hands.lift("joystick");
  if (dot(towards(start, end), way) <= 0) throw new Error("The spider walked against the stick.");
  return distance(start, end);
}

/** Throws unless holding the button while the stick aims, and letting go, spins a strand. Returns how far. */
export async function proveJumping(screen: Screen, hands: Hands): Promise<number> {
  // Where the walk stopped depends on timing, and some aims from there are rightly refused.
  for (const degrees of AIMS) {
    await hands.touch("button");
    const aiming = await playerWho(screen, "the spider to aim", ({ state }) => state === "aiming");
    await hands.steer(heading(degrees));
    await hands.lift("button", "joystick");
    const { state: released } = await playerWho(screen, "the aim to end", ({ state }) => state !== "aiming");
    const landed = await playerWho(screen, "the jump to end", (_player, { tick }) => tick > released.tick + JUMP_TICKS);
    const isNew = ({ id }: { id: number }): boolean => !aiming.state.strands.some((strand) => strand.id === id);
    const jumped = distance(aiming.player, landed.player);
    if (jumped > WALKED && landed.state.strands.some(isNew)) return jumped;
  }
  throw new Error("No jump spun a strand.");
}

function longestWayFrom(place: Vec, { knots, strands }: Inspection): Vec {
  const ends = strands.flatMap(({ a, b }) => {
    const [from, to] = knots.filter(({ id }) => id === a || id === b);
    return from && to && distanceToSegment(from, to, place) < 1 ? [from, to] : [];
  });
  const farthest = highest(ends, (knot) => distance(knot, place));
  if (!farthest) throw new Error("The spider is not on the web.");
  return towards(place, farthest);
}
