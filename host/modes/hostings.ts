import type { Shelf } from "../../shared/protocol/stored.ts";
import { createGame } from "../../shared/sim/create.ts";
import type { Game, Mode } from "../../shared/sim/game.ts";
import { lookUp } from "../../shared/sim/lookup.ts";
import type { Player } from "../../shared/sim/world.ts";
import type { Settings } from "../party/settings.ts";
import { contentOf } from "../party/settings.ts";
import { blightHosting } from "./blight/hosting.ts";
import { closingTimeHosting } from "./closing-time/hosting.ts";
import { feastHosting } from "./feast/hosting.ts";
import type { Hosting } from "./hosting.ts";
import { showtimeHosting } from "./showtime/hosting.ts";

const HOSTINGS = new Map<string, Hosting>(
  [feastHosting, blightHosting, showtimeHosting, closingTimeHosting].map((hosting) => [hosting.mode.id, hosting]),
);

export const hostingOf = (mode: Pick<Mode, "id">): Hosting => lookUp(HOSTINGS, mode.id, "mode");

export const openingLevel = (mode: Mode, shelf: () => Shelf): number => hostingOf(mode).openingLevel?.(shelf) ?? 1;

export function beginMatch(settings: Settings, players: readonly Player[], isDebut: boolean): Game {
  const { mode, seed, level, casting } = settings;
  // A lead needs somebody to play against.
  const lead = (players.length > 1 && players.find(({ id }) => id === settings.lead)?.id) || null;
  const setup = { seed, level, casting, lead, isDebut, ...hostingOf(mode).setup?.(settings, isDebut) };
  return createGame(contentOf(settings), setup, players);
}
