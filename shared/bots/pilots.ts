import { blight } from "../content/modes/blight/blight.ts";
import { closingTime } from "../content/modes/closing-time/closing-time.ts";
import { feast } from "../content/modes/feast/feast.ts";
import { lobby } from "../content/modes/lobby/lobby.ts";
import { showtime } from "../content/modes/showtime/showtime.ts";
import type { Random } from "../math/random.ts";
import type { Game } from "../sim/game.ts";
import type { PlayerId } from "../sim/ids.ts";
import { lookUp } from "../sim/lookup.ts";
import { BlightBot } from "./blight/blight-bot.ts";
import { ShopBot } from "./closing-time/shop-bot.ts";
import { FeastBot } from "./feast/feast-bot.ts";
import { personaFor } from "./feast/personas.ts";
import type { Pilot } from "./pilot.ts";
import { DirectorBot } from "./showtime/director-bot.ts";
import type { Skill } from "./skills.ts";

/** `turn` tells one bot's character from the next. */
type MakePilot = (player: PlayerId, skill: Skill, random: Random, turn: number) => Pilot;

const feastBot: MakePilot = (player, skill, random, turn) => new FeastBot(player, personaFor(turn), skill, random);

const MAKERS = new Map<string, MakePilot>([
  [feast.id, feastBot],
  [blight.id, (player, skill, random) => new BlightBot(player, skill, random)],
  [showtime.id, (player, skill, random) => new DirectorBot(player, skill, random)],
  [closingTime.id, (player, skill, random) => new ShopBot(player, skill, random)],
  // With nothing to eat there, they stroll.
  [lobby.id, feastBot],
]);

export const botFor = ({ content }: Game, ...character: Parameters<MakePilot>): Pilot =>
  lookUp(MAKERS, content.mode.id, "bot for the mode")(...character);
