import { buttonUnder } from "../../shared/content/modes/lobby/lobby.ts";
import type { Status } from "../../shared/protocol/messages.ts";
import { buttonOf } from "../../shared/sim/creatures/button.ts";
import { targetOf } from "../../shared/sim/homes.ts";
import { findSpider, findTeam, silkNamed } from "../../shared/sim/lookup.ts";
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
  const team = spider && findTeam(game.world, spider.team);
  return {
    type: "status",
    screen: stage.screen === "match" && !party.isRunning ? "countdown" : stage.screen,
    name: seat.name,
    team: seat.team,
    points: spider?.points ?? 0,
    score: team ? { banked: team.banked, target: targetOf(team) } : null,
    power: spider?.power ? silkNamed(game, spider.power.id).name : null,
    ...buttonWords(party, spider),
    message: hintFor(party, seat, spider),
    buzz: seat.buzz,
    mayPause: mayPause(party, seat),
    mayResume: mayResume(party, seat),
    panel: seat === party.seats.captain ? panelFor(party, seat) : null,
  };
}

function buttonWords({ game, stage }: Party, spider: Spider | undefined): Pick<Status, "verb" | "tapVerb"> {
  if (!spider) return { verb: "jump", tapVerb: null };
  const { verb, tap } = buttonOf(game, spider);
  const isIdle = stage.screen === "lobby" && !buttonUnder(stage.game, spider);
  return { verb, tapVerb: isIdle ? null : (tap?.verb ?? null) };
}
