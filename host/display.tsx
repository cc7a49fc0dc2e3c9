import { render } from "preact";
import { centreOf, heightOf, widthOf } from "../shared/math/rect.ts";
import { clamp } from "../shared/math/scalar.ts";
import { findSpider } from "../shared/sim/lookup.ts";
import type { World } from "../shared/sim/world.ts";
import type { Sound } from "./audio/sound.ts";
import type { Reception } from "./net/relay-link.ts";
import type { Party } from "./party/party.ts";
import type { Highlight } from "./party/replay.ts";
import { Screens } from "./screens/screens.tsx";
import type { FieldView } from "./view/field-view.ts";
import type { Frame } from "./view/frame.ts";
import { drawMenuKnots } from "./view/menu-knots.ts";

export const elementNamed = (id: string): HTMLElement => document.getElementById(id) ?? document.body;

/** The share of the field, each way, that the replay's close-up shows. */
const CLOSE_UP = 1 / 2.4;

const ROOMY_LOBBY = 8;

function panTo(world: World, highlight: Highlight | undefined): void {
  const { x, y } =
    highlight?.at ?? (highlight && findSpider(world, highlight.player)?.position) ?? centreOf(world.field);
  elementNamed("field").style.setProperty("--zoom", String(1 / CLOSE_UP));
  for (const [name, share] of [
    ["--pan-x", x / widthOf(world.field)],
    ["--pan-y", y / heightOf(world.field)],
  ] as const) {
    elementNamed("field").style.setProperty(name, String(clamp(share - CLOSE_UP / 2, 0, 1 - CLOSE_UP)));
  }
}

export function showPanels(party: Party, link: Reception, sound: Sound, problems: readonly string[]): void {
  document.body.dataset.screen = party.stage.screen;
  if (party.stage.screen === "results") panTo(party.shown.world, party.stage.replay?.clip);
  render(<Screens party={party} link={link} sound={sound} problems={problems} />, elementNamed("screens"));
}

export function showField(party: Party, view: FieldView, blend: number, drawExtras?: (frame: Frame) => void): void {
  const { stage, shown, game } = party;
  const isMoving = party.isRunning || shown !== game;
  view.draw(
    {
      game: shown,
      blend: isMoving ? blend : 1,
      seconds: party.surroundings.now() / 1000,
      seatOf: (player) => party.seats.withId(player),
      // In a full lobby names would hide the spiders, so they show only on those that are being played.
      showsName: ({ command }) =>
        !isMoving ||
        (stage.screen === "lobby" && (game.world.spiders.length <= ROOMY_LOBBY || command.x !== 0 || command.y !== 0)),
    },
    (frame) => {
      if (stage.screen === "lobby" && shown === game) drawMenuKnots(frame, stage.game);
      drawExtras?.(frame);
    },
  );
}
