import type { Game } from "../../../shared/sim/game.ts";
import type { CreatureId } from "../../../shared/sim/ids.ts";
import type { Creature } from "../../../shared/sim/world.ts";
import type { Frame } from "../frame.ts";
import { BugPuppet } from "./bug-puppet.ts";
import { SpiderPuppet } from "./spider-puppet.ts";

/** Draws the creatures' bodies. What is shown about them, such as names and warnings, is drawn elsewhere. */
export class Puppets {
  private readonly bugs = new Map<CreatureId, BugPuppet>();
  private readonly spiders = new Map<CreatureId, SpiderPuppet>();
  private game: Game | null = null;

  draw(frame: Frame): void {
    if (frame.game !== this.game) {
      this.game = frame.game;
      this.bugs.clear();
      this.spiders.clear();
    }
    this.drawBugs(frame);
    this.drawSpiders(frame);
  }

  private drawBugs(frame: Frame): void {
    const { bugs } = frame.game.world;
    for (const bug of bugs) {
      const puppet = this.bugs.get(bug.id) ?? new BugPuppet(bug);
      this.bugs.set(bug.id, puppet);
      puppet.draw(frame, bug);
    }
    forgetAllBut(bugs, this.bugs);
  }

  private drawSpiders(frame: Frame): void {
    const { spiders } = frame.game.world;
    const farthestFirst = [...spiders].sort((one, other) => one.position.y - other.position.y);
    for (const spider of farthestFirst) {
      const known = this.spiders.get(spider.id);
      const puppet = known?.team === spider.team ? known : new SpiderPuppet(spider);
      this.spiders.set(spider.id, puppet);
      puppet.draw(frame, spider);
    }
    forgetAllBut(spiders, this.spiders);
  }
}

function forgetAllBut(creatures: readonly Creature[], puppets: Map<CreatureId, unknown>): void {
  if (puppets.size === creatures.length) return;
  const present = new Set(creatures.map(({ id }) => id));
  for (const id of puppets.keys()) if (!present.has(id)) puppets.delete(id);
}
