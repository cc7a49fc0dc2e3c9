import { FeastBot } from "../../shared/bots/feast/feast-bot.ts";
import { CHEAP_STRATEGIES, type Persona, SKILLS } from "../../shared/bots/feast/personas.ts";
import { idlePilot, type Pilot, randomPilot } from "../../shared/bots/pilot.ts";
import type { Random } from "../../shared/math/random.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";

type MakePilot = (player: PlayerId, persona: Persona, random: Random) => Pilot;

/** What `--skill` can put in a seat. A cheap strategy is played at normal skill. */
export const PILOTS = new Map<string, MakePilot>([
  ...Object.entries(SKILLS).map(([id, skill]): [string, MakePilot] => [
    id,
    (player, persona, random) => new FeastBot(player, persona, skill, random),
  ]),
  ["idle", () => idlePilot],
  ["random", (_player, _persona, random) => randomPilot(random)],
  ...CHEAP_STRATEGIES.map((strategy): [string, MakePilot] => [
    strategy.id,
    (player, _persona, random) => new FeastBot(player, strategy, SKILLS.normal, random),
  ]),
]);
