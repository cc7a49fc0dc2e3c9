import type { Game } from "./game.ts";
import type { Creature } from "./world.ts";

export function kill(game: Game, creature: Creature): void {
  creature.locomotion = { kind: "dead", diedAt: game.world.tick };
  creature.lingering = null;
  creature.shove = null;
  if (creature.kind === "bug") return;
  game.events.push({
    type: "died",
    at: creature.position,
    player: creature.player,
    hadGained: creature.gainedSinceDeath,
  });
  creature.points = 0;
  creature.power = null;
  creature.grazing = null;
  creature.gainedSinceDeath = false;
  creature.tally.deaths++;
}
