// The few seconds that show a game before a party's first go at it. The scene is staged, and then the real rules play it.

import { Hands } from "../bots/hands.ts";
import { distance, towards, type Vec } from "../math/vec.ts";
import type { Command } from "../protocol/command.ts";
import type { TeamName } from "../protocol/teams.ts";
import type { EngineEvent, Happening } from "../sim/events.ts";
import type { Game } from "../sim/game.ts";
import { ticks } from "../sim/tuning.ts";
import type { Spider } from "../sim/world.ts";
import type { Message } from "../words/message.ts";

export const DEMONSTRATION_SECONDS = 6;

/** Each `yield` waits one tick. */
export type Script = Generator<void, void>;

export interface Demonstration<Played extends Game = Game, Options = object, What extends string = Happening["what"]> {
  /** The whole game, in at most eight words. */
  readonly caption: Message;
  readonly seed: number;
  readonly options?: Partial<Options>;
  /** One for each actor. The phone beside the picture shows the first one's thumbs. */
  readonly teams: readonly TeamName[];
  /** A test fails unless all of these happen, so that no change of the rules can spoil it unnoticed. */
  readonly shows: readonly (What | EngineEvent["type"])[];
  /** Sets the scene, and returns where to look and what each actor does. */
  stage(game: Played, actors: readonly [Actor, ...Actor[]]): Staging;
}

export interface Staging {
  readonly centre: Vec;
  readonly zoom: number;
  readonly scripts: readonly Script[];
}

/** Plays one spider in a demonstration, with nothing but a phone's controls. */
export class Actor {
  readonly hands = new Hands();

  constructor(readonly spider: Spider) {}

  get command(): Command {
    return this.hands.command;
  }

  *wait(seconds: number): Script {
    for (let left = ticks(seconds); left > 0; left--) yield;
  }

  *until(isDone: () => boolean): Script {
    while (!isDone()) yield;
  }

  /** Points the stick at a target, which may move, until it is within `reach`. */
  *walkTo(target: () => Vec, reach = 12): Script {
    while (distance(this.spider.position, target()) > reach) {
      this.hands.steer(towards(this.spider.position, target()));
      yield;
    }
    this.hands.steer();
  }

  /** Holds the button and aims, slowly enough to be followed, then lets go and waits to land. */
  *jumpAt(target: () => Vec, aimSeconds = 0.7): Script {
    this.hands.press();
    for (let left = ticks(aimSeconds); left > 0; left--) {
      this.hands.steer(towards(this.spider.position, target()));
      yield;
    }
    this.hands.release();
    yield;
    this.hands.steer();
    yield* this.until(() => this.spider.locomotion.kind !== "jumping");
  }

  /** A press that lasts long enough to be seen. */
  *tap(): Script {
    this.hands.press();
    yield* this.wait(0.13);
    this.hands.release();
    yield* this.wait(0.13);
  }
}
