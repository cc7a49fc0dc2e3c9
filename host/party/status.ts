import type { CaptainsPanel, Status } from "../../shared/protocol/messages.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { targetOf } from "../../shared/sim/homes.ts";
import { findSpider, findTeam, silkNamed } from "../../shared/sim/lookup.ts";
import { tuning } from "../../shared/sim/tuning.ts";
import type { Spider } from "../../shared/sim/world.ts";
import type { Party } from "./party.ts";
import { mayCaptain, mayPause, mayResume } from "./requests.ts";
import type { Seat } from "./seats.ts";
import { headline, pauseReason } from "./words.ts";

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
    message: messageFor(party, seat, spider),
    buzzes: seat.buzzes,
    mayPause: mayPause(party, seat),
    mayResume: mayResume(party, seat),
    panel: seat === party.seats.captain ? panelFor(party) : null,
  };
}

function panelFor(party: Party): CaptainsPanel {
  return {
    length: party.settings.length,
    bots: party.botsToCome,
    botSkill: party.settings.botSkill,
    casting: party.settings.casting,
    // The phone shows the list only in the lobby, and a match's statuses should stay small.
    players: (party.stage.screen === "lobby" ? party.seats.people : []).map((seat) => {
      const { id, name, team, helped } = seat;
      return { id, name, team, helped, mayCaptain: mayCaptain(party, seat) };
    }),
  };
}

function messageFor(party: Party, seat: Seat, spider: Spider | undefined): string {
  const { stage, seats, game } = party;
  const { outcome } = game.world;
  if (stage.screen === "lobby") {
    return seat === seats.captain
      ? "You are on the TV. Is everybody in?"
      : "You are on the TV. Try walking and jumping!";
  }
  if (stage.screen === "paused") return pauseReason(stage.cause);
  if (!spider) return "You are in the next match.";
  if (outcome) return outcome.winners.includes(spider.team) ? "You win!" : headline(party, outcome);
  if (!party.isRunning) return "Look up at the TV!";
  if (!isAlive(spider)) return "Ouch! You will be back home in a moment.";
  if (spider.points === tuning.body.maxPoints) return "You are full! Go home to bank.";
  return spider.points > tuning.spider.startPoints
    ? "Touch your home to bank your points."
    : "Eat bugs with a smaller number than yours.";
}
