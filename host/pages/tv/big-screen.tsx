import { render } from "preact";
import { centreOf, heightOf, widthOf } from "../../../shared/math/rect.ts";
import { clamp } from "../../../shared/math/scalar.ts";
import { modeOf } from "../../../shared/modes/modes.ts";
import { type Display, describe } from "../../../shared/party/display.ts";
import type { PartyRunner } from "../../../shared/party/runner.ts";
import { seatOfPlayer } from "../../../shared/party/seats.ts";
import { Demo, type Recorder, Replay } from "../../../shared/party/sideshows.ts";
import { findSpider } from "../../../shared/sim/lookup.ts";
import type { Message } from "../../../shared/words/message.ts";
import { cuesBetween } from "../../audio/follow-display.ts";
import type { Sound } from "../../audio/sound.ts";
import { drawMenuKnots, LOBBY_LOOK } from "../../modes/lobby.ts";
import { lookOf } from "../../modes/looks.ts";
import type { RelayStatus } from "../../net/relay-link.ts";
import { Screens } from "../../screens/screens.tsx";
import { FieldView } from "../../view/field-view.ts";
import type { Frame } from "../../view/frame.ts";

export const elementNamed = (id: string): HTMLElement => document.getElementById(id) ?? document.body;

/** The share of the field, each way, that the replay's close-up shows. */
const CLOSE_UP = 1 / 2.4;
/** In a fuller lobby names would hide the spiders, so they show only on those that are being played. */
const ROOMY_LOBBY = 8;

/** Shows and sounds a party. It hands the party's description to the panels, the field and the music. */
export class BigScreen {
  private view: FieldView | undefined;
  private lastHeard: Display | undefined;
  /** What is on the field in place of the party's own game, and what it was made from. */
  private sideshow: { readonly source: unknown; readonly mode: Display["mode"]; readonly show: Demo | Replay } | null =
    null;

  constructor(
    private readonly runner: PartyRunner,
    private readonly recorder: Recorder,
    private readonly sound: Sound,
    private readonly link: RelayStatus,
    /** With the page's address. */
    private readonly problems: readonly Message[],
  ) {}

  /** A page has one view, so a second screen on it is given the first's. */
  async openField(view?: FieldView): Promise<FieldView> {
    this.view = view ?? (await FieldView.create(elementNamed("field")));
    return this.view;
  }

  tick(): void {
    const { runner, view, sideshow } = this;
    const played = runner.tick();
    if (played) this.recorder.follow(played, (player) => seatOfPlayer(runner.party, player)?.name ?? "");
    if (sideshow) {
      // It is seen, and not heard.
      const events = sideshow.show.tick();
      view?.notice(sideshow.show.game, events, lookOf(sideshow.mode));
    } else if (played) {
      const look = played.match ? lookOf(played.match.start.mode) : LOBBY_LOOK;
      view?.notice(played.game, played.events, look);
      this.sound.notice(played.game, played.events, look.sounds);
    }
  }

  showPanels(): void {
    const { runner, sound, link, problems } = this;
    const display = this.describe();
    const { show } = this.sideshow ?? {};
    const replay = show instanceof Replay ? show : null;
    for (const cue of cuesBetween(this.lastHeard ?? display, display)) sound.cue(cue);
    this.lastHeard = display;
    const { place, tuneNow } = lookOf(display.mode);
    const tune =
      (display.screen !== "lobby" && tuneNow?.(display.game.world, display.options)) || place(display.options).tune;
    sound.setMusic({ tune, mood: display.screen, urgency: "urgency" in display ? display.urgency : 0 });

    document.body.dataset.screen = display.screen;
    if (display.screen === "results") panTo(replay ?? { game: display.game, clip: null });
    render(
      <Screens
        display={display}
        replayCaption={replay?.clip.caption ?? null}
        link={link}
        sound={sound}
        problems={problems}
        ask={(request) => runner.ask(request)}
      />,
      elementNamed("screens"),
    );
  }

  /** `blend` is how far it is from the last tick to the next. */
  drawField(blend: number, drawExtras?: (frame: Frame) => void): void {
    const display = this.describe();
    const { show } = this.sideshow ?? {};
    const lobby = display.screen === "lobby" && !show ? display : null;
    const isMoving = Boolean(show || lobby) || ("isRunning" in display && display.isRunning);
    const look = lookOf(display.mode);
    this.view?.draw(
      {
        game: show?.game ?? display.game,
        blend: isMoving ? blend : 1,
        seconds: this.runner.now / 1000,
        isCooperative: !lobby && modeOf(display.mode).isCooperative,
        seatOf: (player) => display.seats.find(({ id }) => id === player),
        showsName: ({ command }) =>
          !isMoving || (lobby !== null && (display.seats.length <= ROOMY_LOBBY || command.x !== 0 || command.y !== 0)),
      },
      lobby ? LOBBY_LOOK : look,
      look.place(display.options).scene,
      (frame) => {
        if (lobby) drawMenuKnots(frame, lobby.game, lobby.knots);
        drawExtras?.(frame);
      },
    );
  }

  /** Describes the party, and puts on the sideshow that goes with that. */
  private describe(): Display {
    const display = describe(this.runner.party);
    const { mode } = display;
    const demo = display.screen === "lobby" && display.demo;
    const clip = display.screen === "results" && this.recorder.best?.match === display.startedAt && this.recorder.best;
    const source = demo ? display.choicesMade : clip;
    if (source === this.sideshow?.source) return display;
    const show = demo ? new Demo(demo) : clip && new Replay(clip, display);
    this.sideshow = show ? { source, mode, show } : null;
    return display;
  }
}

function panTo({ game: { world }, clip }: Pick<Replay, "game"> & { clip: Replay["clip"] | null }): void {
  const { x, y } = clip?.at ?? (clip && findSpider(world, clip.player)?.position) ?? centreOf(world.field);
  const { style } = elementNamed("field");
  const edgeAt = (share: number): string => String(clamp(share - CLOSE_UP / 2, 0, 1 - CLOSE_UP));
  style.setProperty("--zoom", String(1 / CLOSE_UP));
  style.setProperty("--pan-x", edgeAt(x / widthOf(world.field)));
  style.setProperty("--pan-y", edgeAt(y / heightOf(world.field)));
}
