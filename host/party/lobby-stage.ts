import { scenery } from "../../shared/content/arenas/scenery.ts";
import { contentFor } from "../../shared/content/catalogue.ts";
import type { LobbyGame } from "../../shared/content/modes/lobby/lobby.ts";
import { lobby, MENU_BUTTONS } from "../../shared/content/modes/lobby/lobby.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import { createGame } from "../../shared/sim/create.ts";
import type { Arena } from "../../shared/sim/game.ts";
import type { Context } from "../modes/hosting.ts";
import { openingLevel } from "../modes/hostings.ts";
import { Attract } from "./attract.ts";
import { Menu } from "./menu.ts";
import { signsFor } from "./offers.ts";
import type { Settings } from "./settings.ts";
import { applySetting, contentOf } from "./settings.ts";

/** The chosen arena's look, without its web or its weather. */
function sceneryFor(settings: Settings): Arena {
  const { id, name } = contentOf(settings).arena;
  return scenery(id, name);
}

/** The walkable menu, and the bots that play in its place while nobody is here. */
export class LobbyStage {
  readonly screen = "lobby" as const;
  readonly menu = new Menu();
  game: LobbyGame;
  attract: Attract | null = null;
  private attractsShown = 0;

  constructor(private readonly context: Context) {
    const { seed, casting } = context.settings;
    this.game = createGame(contentFor(lobby, sceneryFor(context.settings)), { seed, casting }, []);
    this.offerButtons();
  }

  /** Changes the set-up, if the request is for that. */
  configure(request: Request): void {
    const { settings, shelf } = this.context;
    const { mode } = settings;
    applySetting(settings, request);
    if (settings.mode !== mode) {
      settings.level = openingLevel(settings.mode, shelf);
      settings.lead = null;
      // The knots mean other things now.
      this.menu.votes.clear();
      this.offerButtons();
    }
    const backdrop = sceneryFor(settings);
    if (backdrop.id === this.game.content.arena.id) return;
    // Only the scenery changes: everyone stays where they stand.
    this.game = { ...this.game, content: contentFor(lobby, backdrop) };
    this.attract = null;
  }

  reviewAttract(): void {
    const { seats, settings } = this.context;
    if (seats.all.length > 0 || this.attract?.game.world.outcome) this.attract = null;
    if (seats.all.length === 0) this.attract ??= new Attract(settings, this.attractsShown++);
  }

  private offerButtons(): void {
    const signs = signsFor(this.context, 0);
    this.game.world.mode.buttons = MENU_BUTTONS.filter((button) => button === "team" || button in signs);
  }
}
