import type { VNode } from "preact";
import { Joystick } from "../../../shared/browser/pads/joystick.tsx";
import { JumpButton } from "../../../shared/browser/pads/jump-button.tsx";
import { followKeyboard } from "../../../shared/browser/pads/keyboard.ts";
import { cheerfulNames, t } from "../../../shared/browser/say.ts";
import { Thumbs } from "../../../shared/browser/thumbs.ts";
import { createParty } from "../../../shared/party/actions.ts";
import { MAX_SEED } from "../../../shared/party/address.ts";
import { PartyRunner } from "../../../shared/party/runner.ts";
import { isRunning } from "../../../shared/party/screens.ts";
import { seatOfDevice } from "../../../shared/party/seats.ts";
import { defaultSettings } from "../../../shared/party/settings.ts";
import { Recorder } from "../../../shared/party/sideshows.ts";
import { type PartySource, sourceOf } from "../../../shared/party/source.ts";
import { statusFor } from "../../../shared/party/status.ts";
import { demonstrationOf } from "../../../shared/party/teaching.ts";
import { optionsToPlay, type PlayableWeb } from "../../../shared/webs/document.ts";
import type { Sound } from "../../audio/sound.ts";
import { RoomStatus } from "../../net/room-status.ts";
import { BigScreen } from "../tv/big-screen.tsx";
import { FixedStep } from "../tv/fixed-step.ts";

const BOTS = 3;
const DEVICE = { kind: "keyboard", id: "editor" } as const;

/** One match on a web, for whoever is drawing it and three bots. It has no room, no demonstration and no countdown. */
export class Trial {
  readonly screen: BigScreen;
  readonly source: PartySource;
  private readonly runner: PartyRunner;
  private readonly thumbs: Thumbs;
  private readonly fixedStep = new FixedStep();
  private readonly stopKeyboard: () => void;

  constructor(web: PlayableWeb, sound: Sound) {
    const settings = { ...defaultSettings(), mode: web.mode, options: { [web.mode]: optionsToPlay(web) }, bots: BOTS };
    const opening = { settings, seed: Math.floor(Math.random() * MAX_SEED), cheerfulNames: cheerfulNames() };
    const party = { ...createParty(opening), learnt: [demonstrationOf(web.mode)] };
    const runner = new PartyRunner(party, () => performance.now());
    runner.dispatch({ type: "arrive", device: DEVICE });
    runner.dispatch({ type: "request", device: DEVICE.id, request: { type: "rename", name: t("phone.tab.you") } });
    runner.ask({ type: "start" });
    while (!isRunning(party)) runner.tick();
    this.runner = runner;
    this.thumbs = new Thumbs((command) => {
      const seat = seatOfDevice(party, DEVICE.id);
      if (seat) runner.dispatch({ type: "command", player: seat.id, command });
    });
    this.stopKeyboard = followKeyboard(this.thumbs);
    this.source = Object.assign(sourceOf(runner, new Recorder(null)), { ask: null });
    this.screen = new BigScreen(this.source, sound, new RoomStatus(), []);
  }

  advance(): void {
    for (let due = this.fixedStep.ticksDue(performance.now()); due > 0; due--) this.screen.tick();
  }

  draw(): void {
    this.screen.drawField(this.fixedStep.blend);
  }

  controls(onBack: () => void): VNode {
    const { party } = this.runner;
    const seat = seatOfDevice(party, DEVICE.id);
    return (
      <>
        {seat && party.screen.kind === "match" && (
          <div class="pads">
            <Joystick thumbs={this.thumbs} />
            <JumpButton thumbs={this.thumbs} button={statusFor(party, seat).button} />
          </div>
        )}
        <div class="back">
          <button type="button" class="urgent" onClick={onBack}>
            {t("editor.try.back")}
          </button>
          <p>{t("editor.try.keys")}</p>
        </div>
      </>
    );
  }

  close(): void {
    this.stopKeyboard();
    this.thumbs.stop();
  }
}
