import { buttonUnder } from "../../shared/content/modes/lobby/lobby.ts";
import type { Status } from "../../shared/protocol/messages.ts";
import { buttonOf } from "../../shared/sim/creatures/button.ts";
import { findSpider, silkNamed } from "../../shared/sim/lookup.ts";
import type { Spider } from "../../shared/sim/world.ts";
import { panelFor } from "./captains-panel.ts";
import { hintFor } from "./hints.ts";
import type { Party } from "./party.ts";
import { mayPause, mayResume } from "./requests.ts";
import type { Seat } from "./seats.ts";

/** All that a seat's phone shows. */
export function statusFor(party: Party, seat: Seat): Status {
  const { game, stage } = party;
  const spider = findSpider(game.world, seat.id);
  return {
    type: "status",
    screen: stage.screen === "match" && !party.isRunning ? "countdown" : stage.screen,
    player: seat.id,
    name: seat.name,
    team: seat.team,
    points: spider?.points ?? 0,
    score: spider && stage.screen !== "lobby" ? party.hosting.scoreLine(game, spider) : "",
    power: spider?.power ? silkNamed(game, spider.power.id).name : null,
    ...buttonWords(party, spider),
    message: hintFor(party, seat, spider),
    buzz: seat.buzz,
    again: stage.screen === "results" ? stage.conclusion.again : "",
    mayPause: mayPause(party, seat),
    mayResume: mayResume(party, seat),
    panel: seat === party.seats.captain ? panelFor(party, seat) : null,
  };
}

const HOW_TO: Readonly<Record<string, string>> = { fly: "Hold, and steer", none: "No jumping" };

function buttonWords({ game, stage }: Party, spider: Spider | undefined): Pick<Status, "verb" | "how" | "tapVerb"> {
  const { verb = "jump", tap, action } = spider ? buttonOf(game, spider) : {};
  const isIdle = stage.screen === "lobby" && !(spider && buttonUnder(stage.game, spider));
  return {
    verb,
    how: action?.how ?? HOW_TO[verb] ?? "Hold, aim, let go",
    tapVerb: isIdle ? null : (tap?.verb ?? null),
  };
}
