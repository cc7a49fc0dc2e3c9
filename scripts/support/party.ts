import type { Pilot } from "../../shared/bots/pilot.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom } from "../../shared/math/random.ts";
import { modeOf } from "../../shared/modes/modes.ts";
import { createParty } from "../../shared/party/actions.ts";
import { readAddress } from "../../shared/party/address.ts";
import { PartyRunner } from "../../shared/party/runner.ts";
import { gameOf, isRunning } from "../../shared/party/screens.ts";
import { isConnected, peopleIn } from "../../shared/party/seats.ts";
import { IDLE_COMMAND, pressed } from "../../shared/protocol/command.ts";
import type { BotSkill } from "../../shared/protocol/messages.ts";
import { findSpider } from "../../shared/sim/lookup.ts";
import { TICK_SECONDS } from "../../shared/sim/tuning.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { ENGLISH } from "../../shared/words/en.ts";

/** A party with no page, on a clock that moves a tick at a time. Bots hold its guests' phones. */
export class ScriptedParty {
  readonly runner: PartyRunner;
  private ticks = 0;
  private readonly pilots = new WeakMap<Spider, Pilot>();

  /** `query` is as in the host page's address. With no `skill` the guests do nothing. */
  constructor(
    query: string,
    private readonly skill: BotSkill | null,
    names: string = ENGLISH.names,
  ) {
    const { settings, seed } = readAddress(new URLSearchParams(query));
    const party = createParty({ settings, seed: seed ?? 1, cheerfulNames: names.split(", ") });
    this.runner = new PartyRunner(party, () => this.ticks * TICK_SECONDS * 1000);
  }

  /** Each phone's id is its name. */
  seat(...names: readonly string[]): void {
    for (const name of names) {
      this.runner.dispatch({ type: "arrive", device: { kind: "phone", id: name } });
      this.runner.dispatch({ type: "request", device: name, request: { type: "rename", name } });
    }
  }

  /** Moves the clock on, and sends the guests' commands. The tick itself is the caller's. */
  beginTick(): void {
    const { runner, skill } = this;
    const { party } = runner;
    this.ticks++;
    if (!skill || party.screen.kind !== "match") return;
    // They have no need of the demonstration.
    for (const { id } of party.screen.intro ? peopleIn(party) : [])
      runner.dispatch({ type: "command", player: id, command: pressed(IDLE_COMMAND) });
    if (!isRunning(party)) return;
    for (const { id } of peopleIn(party).filter(isConnected)) {
      const spider = findSpider(party.world, id);
      if (!spider) continue;
      const pilot =
        this.pilots.get(spider) ?? modeOf(party.screen.match.start.mode).bot(id, SKILLS[skill], createRandom(id), id);
      this.pilots.set(spider, pilot);
      runner.dispatch({ type: "command", player: id, command: pilot.command(gameOf(party)) });
    }
  }
}
