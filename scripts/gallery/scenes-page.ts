// Runs in the browser, in place of the host page's own script, on a clock that only the gallery moves.

import { Sound } from "../../host/audio/sound.ts";
import { elementNamed, showField, showPanels } from "../../host/display.tsx";
import type { Reception } from "../../host/net/relay-link.ts";
import { readSettings } from "../../host/party/address-settings.ts";
import { inspect } from "../../host/party/inspect.ts";
import { Party } from "../../host/party/party.ts";
import { handleRequest } from "../../host/party/requests.ts";
import { statusFor } from "../../host/party/status.ts";
import { FieldView } from "../../host/view/field-view.ts";
import { createPen } from "../../host/view/paper/picture.ts";
import { botFor } from "../../shared/bots/pilots.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom } from "../../shared/math/random.ts";
import { centreOf, widthOf } from "../../shared/math/rect.ts";
import type { BotSkill, Request, RoomDetails, Status } from "../../shared/protocol/messages.ts";
import { TICK_SECONDS, ticks } from "../../shared/sim/tuning.ts";

export { silkSheet, speciesSheet } from "./species-page.ts";

export interface Scene {
  readonly query: string;
  readonly names: readonly string[];
  readonly requests?: readonly Request[];
  /** Played in the lobby, or from the start of the match if `starts` is set. It stops at the results. */
  readonly seconds: number;
  readonly starts?: boolean;
  readonly isDebut?: boolean;
  readonly skill?: BotSkill;
  /** It also stops once `inspect()` shows a thing of this kind, or a spider in this state, after `from` seconds. */
  readonly until?: { readonly shows: string; readonly from: number; readonly andThen?: number };
  readonly pauses?: boolean;
  /** The guests whose phones die at the end. */
  readonly drops?: readonly string[];
  /** A button to click once it is staged. */
  readonly clicks?: string;
}

/** The last frames are drawn too, so that legs and feelers have settled. */
const DRAWN_FRAMES = 6;
/** Names are otherwise dealt at random, and the pictures would differ from run to run. */
const BOT_NAMES = ["Nacho", "Ziggy"];

const STRIP = { columns: 12, rows: 8, size: 160, ticksApart: 4 };

let view: FieldView | undefined;
let staged: { readonly party: Party; advance(ticks: number): void } | undefined;

/** Sets the page up as a scene, with bots playing the guests, and returns what the captain's phone would show. */
export async function show(
  { query, names, requests = [], seconds, starts, pauses, drops = [], isDebut = true, skill = "normal", until }: Scene,
  room: RoomDetails,
): Promise<Status | null> {
  view ??= await FieldView.create(elementNamed("field"));
  const field = view;
  let now = 0;
  const party = new Party(readSettings(new URLSearchParams(query)).settings, {
    now: () => now,
    shelf: () => sessionStorage,
  });
  for (const id of names) party.seats.arrive({ kind: "phone", id });
  party.review();
  const seats = party.seats.people.map((seat) => {
    seat.name = seat.device.id;
    return seat;
  });
  for (const request of requests) handleRequest(party, "host", request);
  if (!isDebut) party.modesPlayed.add(party.settings.mode.id);
  if (starts) party.start();
  const guests = seats.map((seat) => ({
    seat,
    bot: botFor(party.game, seat.id, SKILLS[skill], createRandom(seat.id), seat.id),
  }));
  for (const [index, bot] of party.seats.bots.entries()) bot.name = BOT_NAMES[index] ?? bot.name;

  const link: Reception = {
    room,
    trouble: null,
    invitation: room.invitations[0] ?? null,
    invitedAt: 0,
    hasMoved: false,
    showNextInvitation() {},
  };
  const sound = new Sound(() => sessionStorage);
  const play = (count: number, isOver = (): boolean => false): void => {
    for (let tick = 0; tick < count && !isOver(); tick++) {
      now += TICK_SECONDS * 1000;
      if (party.stage.screen === "match") for (const { seat, bot } of guests) seat.feed.accept(bot.command(party.game));
      party.review();
      const { game, events } = party.tick();
      field.notice(game, events);
    }
  };
  const advance = (count: number): void => {
    play(count);
    showField(party, field, 1);
    showPanels(party, link, sound, []);
  };
  const isReached = (): boolean => {
    if (!until || party.game.world.tick < ticks(until.from)) return false;
    const { things, players } = inspect(party, null);
    return things.some(({ kind }) => kind === until.shows) || players.some(({ state }) => state === until.shows);
  };
  play(ticks(seconds), () => party.stage.screen === "results" || isReached());
  play(ticks(until?.andThen ?? 0));
  if (party.stage.screen === "results") play(ticks(2));
  if (pauses) party.pause("host");
  for (const id of drops) party.seats.drop(id, now);
  for (let frame = 0; frame < DRAWN_FRAMES; frame++) advance(3);
  staged = { party, advance };
  return party.seats.captain && statusFor(party, party.seats.captain);
}

/** Plays the last scene on, and returns a PNG data URL of close-ups of its first spider, frame after frame. */
export function filmStrip(): string {
  const { columns, rows, size, ticksApart } = STRIP;
  const pen = createPen(columns * size, rows * size);
  for (let shot = 0; staged && shot < columns * rows; shot++) {
    staged.advance(ticksApart);
    const { field, spiders } = staged.party.shown.world;
    const { x, y } = spiders[0]?.position ?? centreOf(field);
    for (const canvas of elementNamed("field").querySelectorAll("canvas")) {
      const zoom = canvas.width / widthOf(field);
      const cell = [(shot % columns) * size, Math.floor(shot / columns) * size, size - 2, size - 2] as const;
      pen.drawImage(canvas, (x - 110) * zoom, (y - 125) * zoom, 220 * zoom, 220 * zoom, ...cell);
    }
  }
  return pen.canvas.toDataURL();
}
