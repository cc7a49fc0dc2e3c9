import { windowsill } from "../../shared/content/arenas/windowsill.ts";
import { catalogue, contentFor } from "../../shared/content/catalogue.ts";
import { chance, createRandom, randomDirection } from "../../shared/math/random.ts";
import { feastRules } from "../../shared/modes/feast/rules.ts";
import { IDLE_COMMAND, isHeld } from "../../shared/protocol/command.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import { createGame } from "../../shared/sim/create.ts";

const playersFor = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: index + 1, team: TEAM_NAMES[index % 8], assisted: false }));

/** A real match on a random web. */
export const match = (
  seed,
  players,
  { arena = windowsill, target = 40, lineUp = [...catalogue.species.keys()], ...setup } = {},
) =>
  createGame(
    contentFor(feastRules, arena),
    { seed, species: lineUp, timeLimitSeconds: 480, ...setup },
    playersFor(players),
    { target },
  );

/** One map of commands for each tick, from players who mash at random. */
export function mashing(seed, players, length) {
  const random = createRandom(seed);
  let commands = new Map(playersFor(players).map(({ id }) => [id, IDLE_COMMAND]));
  const mash = (last) => {
    const next = { ...last, ...(chance(random, 0.04) && randomDirection(random)) };
    if (!isHeld(last)) next.presses += Number(chance(random, 0.05));
    else if (chance(random, 0.3)) next[chance(random, 0.9) ? "releases" : "cancels"]++;
    return next;
  };
  return Array.from({ length }, () => {
    commands = new Map([...commands].map(([id, last]) => [id, mash(last)]));
    return commands;
  });
}
