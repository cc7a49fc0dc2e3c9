// Runs in the browser, in place of the host page's own script, on a clock that only the gallery moves.

import { Sound } from "../../host/audio/sound.ts";
import { RoomStatus } from "../../host/net/room-status.ts";
import { BigScreen, elementNamed } from "../../host/pages/tv/big-screen.tsx";
import type { FieldView } from "../../host/view/field-view.ts";
import { createPen } from "../../host/view/paper/picture.ts";
import { speakWith, t } from "../../shared/browser/say.ts";
import { centreOf, widthOf } from "../../shared/math/rect.ts";
import { describe } from "../../shared/party/display.ts";
import { inspect } from "../../shared/party/inspect.ts";
import type { Party } from "../../shared/party/party.ts";
import { seatOfPlayer } from "../../shared/party/seats.ts";
import { Recorder } from "../../shared/party/sideshows.ts";
import { sourceOf } from "../../shared/party/source.ts";
import { statusFor } from "../../shared/party/status.ts";
import type { BotSkill, Request, RoomDetails } from "../../shared/protocol/messages.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import type { Key } from "../../shared/words/message.ts";
import type { Phrases } from "../../shared/words/phrase.ts";
import { ScriptedParty } from "../support/party.ts";
import { type ColdRead, coldReadOf } from "./answers.ts";

export { silkSheet, speciesSheet } from "./species-page.ts";

export interface Scene {
  readonly query: string;
  readonly names: readonly string[];
  readonly requests?: readonly Request[];
  /** Played in the lobby, or from the start of the match if `starts` is set. It stops at the results. */
  readonly seconds: number;
  readonly starts?: boolean;
  readonly isDebut?: boolean;
  /** With none, the guests do nothing, and so sit through the demonstration. */
  readonly skill?: BotSkill | null;
  /** It also stops once `inspect()` shows this screen, a thing of this kind or a spider in this state, after `from` seconds. */
  readonly until?: {
    readonly shows: string;
    readonly from: number;
    readonly round?: number;
    readonly andThen?: number;
  };
  /** The guest whose phone is shown, if it is not the captain. */
  readonly phoneOf?: string;
  readonly pauses?: boolean;
  /** The guests whose phones die at the end. */
  readonly drops?: readonly string[];
  /** A button to click once it is staged. */
  readonly clicks?: Key;
}

/** The last frames are drawn too, so that legs, feelers and routes have settled. */
const DRAWN_FRAMES = 12;

const STRIP = { columns: 12, rows: 8, size: 160, ticksApart: 4 };

let view: FieldView | undefined;
let staged: { readonly party: Party; readonly screen: BigScreen; advance(ticks: number): void } | undefined;

/** Sets the page up as a scene, with bots playing the guests, and returns what the captain's phone would show. */
export async function show(
  {
    query,
    names,
    requests = [],
    seconds,
    starts,
    pauses,
    drops = [],
    isDebut = true,
    skill = "normal",
    until,
    phoneOf,
  }: Scene,
  room: RoomDetails,
): Promise<Status | null> {
  const scripted = new ScriptedParty(query, skill, t("names"));
  const { runner } = scripted;
  const { party } = runner;
  scripted.seat(...names);
  for (const request of requests) runner.ask(request);
  if (!isDebut) party.matchesPlayed[party.settings.mode] = 1;
  if (starts) runner.ask({ type: "start" });

  const link = new RoomStatus(() => "0".repeat(32));
  link.setRoom(room, 0);
  const screen = new BigScreen(sourceOf(runner, new Recorder(null)), new Sound(() => sessionStorage), link, []);
  view = await screen.openField(view);
  const play = (count: number, isDone = (): boolean => false): void => {
    // This puts on the demo or the replay, if there is one.
    screen.showPanels();
    for (let tick = 0; tick < count && !isDone(); tick++) {
      scripted.beginTick();
      screen.tick();
    }
  };
  const advance = (count: number): void => {
    play(count);
    screen.drawField(1);
    screen.showPanels();
  };
  const isReached = (): boolean => {
    if (!until || party.world.tick < ticks(until.from)) return false;
    if ((party.cup?.round ?? 0) < (until.round ?? 0)) return false;
    const { screen, things, players } = inspect(describe(party), null);
    return (
      screen === until.shows ||
      things.some(({ kind }) => kind === until.shows) ||
      players.some(({ state }) => state === until.shows)
    );
  };
  const isOver = (): boolean => party.screen.kind === "results" || party.screen.kind === "podium";
  play(ticks(seconds), () => isOver() || isReached());
  play(ticks(until?.andThen ?? 0));
  // The field lingers on the last moment, and then the replay comes to its own.
  if (isOver()) for (const wait of [1.6, 0.5, 2]) play(ticks(wait));
  if (party.screen.kind === "standings") for (const wait of [0.5, 1]) play(ticks(wait));
  if (pauses) runner.ask({ type: "pause" });
  for (const device of drops) runner.dispatch({ type: "drop", device });
  for (let frame = 0; frame < DRAWN_FRAMES; frame++) advance(3);
  staged = { party, screen, advance };
  const seat = party.seats.find(({ name }) => name === phoneOf) ?? seatOfPlayer(party, party.captain);
  return seat ? statusFor(party, seat) : null;
}

/** Puts this scene's panels into another language, and all of the scenes that follow. */
export function speak(phrases: Phrases): void {
  speakWith(phrases);
  staged?.screen.showPanels();
}

export const coldRead = (pictureWidth: number): ColdRead | null =>
  staged && view ? coldReadOf(staged.party, view, pictureWidth) : null;

/** Plays the last scene on, and returns a PNG data URL of close-ups of its first spider, frame after frame. */
export function filmStrip(): string {
  const { columns, rows, size, ticksApart } = STRIP;
  const pen = createPen(columns * size, rows * size);
  for (let shot = 0; staged && shot < columns * rows; shot++) {
    staged.advance(ticksApart);
    const { field, spiders } = staged.party.world;
    const { x, y } = spiders[0]?.position ?? centreOf(field);
    for (const canvas of elementNamed("field").querySelectorAll("canvas")) {
      const zoom = canvas.width / widthOf(field);
      const cell = [(shot % columns) * size, Math.floor(shot / columns) * size, size - 2, size - 2] as const;
      pen.drawImage(canvas, (x - 110) * zoom, (y - 125) * zoom, 220 * zoom, 220 * zoom, ...cell);
    }
  }
  return pen.canvas.toDataURL();
}
