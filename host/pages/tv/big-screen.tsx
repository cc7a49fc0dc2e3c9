import { render } from "preact";
import { lerp } from "../../../shared/math/scalar.ts";
import type { Vec } from "../../../shared/math/vec.ts";
import { modeOf } from "../../../shared/modes/modes.ts";
import type { Display } from "../../../shared/party/display.ts";
import { Enactment, Replay, type Sideshow, WarmUp } from "../../../shared/party/sideshows.ts";
import type { PartySource } from "../../../shared/party/source.ts";
import { IDLE_COMMAND } from "../../../shared/protocol/command.ts";
import type { Message } from "../../../shared/words/message.ts";
import { cuesBetween } from "../../audio/follow-display.ts";
import type { Sound } from "../../audio/sound.ts";
import { drawMenuKnots, LOBBY_LOOK } from "../../modes/lobby.ts";
import { lookOf } from "../../modes/looks.ts";
import type { RoomStatus } from "../../net/room-status.ts";
import { Screens } from "../../screens/screens.tsx";
import { lastMomentIn } from "../../view/cues.ts";
import { FieldView } from "../../view/field-view.ts";
import { type CloseUp, easeOut, type Frame, isCrowd } from "../../view/frame.ts";
import { Guides } from "../../view/guides.ts";
import { prefersCalm } from "../../view/motion-setting.ts";
import { drawTreats } from "../../view/treats.ts";

export const elementNamed = (id: string): HTMLElement => document.getElementById(id) ?? document.body;

/** The results are painted first, because to start the replay in the same moment would drop a frame. */
const REPLAY_WAIT_MS = 400;
/** The field closes in on the last moment of a match, and what is flying about there goes at a third of its speed. */
const LINGER = { zoom: 1.7, slowness: 3 };

/** Shows and sounds a party. It hands the party's description to the panels, the field and the music. */
export class BigScreen {
  private view: FieldView | undefined;
  private lastHeard: Display | undefined;
  private readonly guides = new Guides();
  /** What is on the field in place of the party's own game, and what it was made from. */
  private sideshow: { readonly source: unknown; readonly show: Sideshow } | null = null;
  /** What the picture closes in on as a match ends. */
  private focus: Vec | undefined;
  private ticks = 0;
  private replaysFrom: number | null = null;

  constructor(
    private readonly source: PartySource,
    private readonly sound: Sound,
    private readonly link: RoomStatus,
    /** With the page's address. */
    private readonly problems: readonly Message[],
  ) {}

  /** A page has one view, so a second screen on it is given the first's. */
  async openField(view?: FieldView): Promise<FieldView> {
    this.view = view ?? (await FieldView.create(elementNamed("field")));
    return this.view;
  }

  tick(): void {
    const { view, sideshow } = this;
    const played = this.source.tick();
    if (sideshow) {
      const events = sideshow.show.tick();
      // The others are seen, and not heard.
      if (sideshow.show instanceof Enactment)
        this.sound.notice(sideshow.show.game, events, lookOf(sideshow.show.start.mode).sounds);
      view?.notice(sideshow.show.game, events, lookOf(sideshow.show.start.mode));
    } else if (played) {
      const look = played.mode ? lookOf(played.mode) : LOBBY_LOOK;
      view?.notice(played.game, played.events, look);
      this.sound.notice(played.game, played.events, look.sounds);
      this.focus = lastMomentIn(played.events);
    } else if (this.lastHeard && "lingered" in this.lastHeard && ++this.ticks % LINGER.slowness === 0)
      view?.notice(this.lastHeard.game, [], lookOf(this.lastHeard.mode));
  }

  /** `notices` are about this screen itself. */
  showPanels(notices: readonly Message[] = []): void {
    const { sound, link, problems } = this;
    const display = this.describe();
    const { show } = this.sideshow ?? {};
    const replay = show instanceof Replay ? show : null;
    for (const cue of cuesBetween(this.lastHeard ?? display, display)) sound.cue(cue);
    this.lastHeard = display;
    const { place, tuneNow } = lookOf(display.mode);
    const tune =
      (display.screen !== "lobby" && tuneNow?.(display.game.world, display.options)) || place(display.options).tune;
    sound.setMusic({
      tune,
      mood: display.screen === "intro" ? "lobby" : "lingered" in display ? "results" : display.screen,
      urgency: "urgency" in display ? display.urgency : 0,
    });

    document.body.dataset.screen = "lingered" in display && display.lingered < 1 ? "finish" : display.screen;
    render(
      <Screens
        display={display}
        replayCaption={replay?.clip.caption ?? null}
        acted={show instanceof Enactment ? show.lead.command : IDLE_COMMAND}
        link={link}
        sound={sound}
        problems={problems}
        notices={notices}
        ask={this.source.ask}
      />,
      elementNamed("screens"),
    );
  }

  /** Call as each real frame begins. */
  noteFrame(ms: number): void {
    this.view?.quality.noteFrame(ms);
  }

  /** `blend` is how far it is from the last tick to the next. */
  drawField(blend: number, drawExtras?: (frame: Frame) => void): void {
    const display = this.describe();
    const { show } = this.sideshow ?? {};
    const lobby = display.screen === "lobby" && !show ? display : null;
    const isMoving = Boolean(show || lobby) || ("isRunning" in display && display.isRunning);
    const { mode, options } = show?.start ?? display;
    const look = lookOf(mode);
    this.view?.draw(
      {
        game: show?.game ?? display.game,
        blend: isMoving ? blend : 1,
        seconds: this.source.now / 1000,
        isCooperative: !lobby && modeOf(mode).isCooperative,
        isWordless: display.screen === "intro",
        closeUp: this.closeUpFor(display),
        seatOf: (player) => display.seats.find(({ id }) => id === player),
        showsNames: lobby ? !isCrowd(lobby.game.world) : !isMoving && !("lingered" in display),
      },
      lobby ? LOBBY_LOOK : look,
      look.place(options).scene,
      (frame) => {
        if (lobby) drawMenuKnots(frame, lobby.game, lobby.knots);
        if (display.screen === "match" && !show) this.guides.draw(frame, modeOf(mode), look.isMaze);
        if ("treats" in display) drawTreats(frame, display.treats);
        drawExtras?.(frame);
      },
    );
  }

  private closeUpFor(display: Display): CloseUp | undefined {
    const { show } = this.sideshow ?? {};
    if (show instanceof Enactment) return show.staging;
    if (show instanceof Replay) return show.shot;
    if (!("lingered" in display) || display.lingered === 1 || !this.focus || prefersCalm()) return undefined;
    return { centre: this.focus, zoom: lerp(1, LINGER.zoom, easeOut(display.lingered)) };
  }

  /** Describes the party, and puts on the sideshow that goes with that. */
  private describe(): Display {
    const display = this.source.describe();
    const [source, make] = this.sideshowFor(display) ?? [];
    if (source !== this.sideshow?.source) this.sideshow = make ? { source, show: make() } : null;
    return display;
  }

  private sideshowFor(display: Display): [source: unknown, make: () => Sideshow] | null {
    if (display.screen === "intro") return [`intro ${display.startedAt}`, () => new Enactment(display.mode)];
    const clip = this.source.clipFor(display);
    // A restored world's first step is slow, while the engine adapts to objects of new shapes, so it gets a task to itself.
    if (clip && this.replaysFrom === null) setTimeout(() => new Replay(clip).tick(), REPLAY_WAIT_MS / 2);
    this.replaysFrom = clip ? (this.replaysFrom ?? this.source.now + REPLAY_WAIT_MS) : null;
    if (clip && this.source.now >= (this.replaysFrom ?? 0)) return [clip, () => new Replay(clip)];
    const warmUp = display.screen === "lobby" && display.warmUp;
    return warmUp ? [display.choicesMade, () => new WarmUp(warmUp)] : null;
  }
}
