import { Broadcaster } from "../../shared/broadcast/broadcaster.ts";
import { knockOf } from "../../shared/party/door.ts";
import type { PartyRunner } from "../../shared/party/runner.ts";
import type { Recorder } from "../../shared/party/sideshows.ts";
import { sourceOf } from "../../shared/party/source.ts";
import { refusalForScreen, watcherOf } from "../../shared/party/watchers.ts";
import { timing } from "../../shared/protocol/limits.ts";
import type { HostsRefusal } from "../../shared/protocol/messages.ts";
import type { HostToRelay, Report } from "../../shared/protocol/watching.ts";

/** A screen is busy for a while with its first picture. */
const SILENT_MS = 2 * timing.awayMs;
/** The least of these counts, so that one hiccup changes nothing. */
const DELAYS_KEPT = 3;

interface Visitor {
  silentMs: number;
  isOwedAnswer: boolean;
  /** It has been promised a keyframe by this page, and so gets the broadcast. */
  isInAudience: boolean;
  delays: number[];
}

/** The screens that watch, or ask to. Like a phone, a screen is here for as long as it is heard from. */
export class Audience {
  /** Null while no screen is here. */
  broadcaster: Broadcaster | null = null;
  private readonly here = new Map<string, Visitor>();
  private reviewedAt = 0;

  constructor(
    private readonly runner: PartyRunner,
    private readonly recorder: Recorder,
    private readonly build: string,
    private readonly relay: HostToRelay,
  ) {}

  hear(id: string, { shown, wantsKeyframe }: Report): void {
    const { runner } = this;
    const visitor = this.here.get(id) ?? { silentMs: 0, isOwedAnswer: true, isInAudience: false, delays: [] };
    this.here.set(id, Object.assign(visitor, { silentMs: 0, isOwedAnswer: true }));
    if (this.broadcaster && visitor.isInAudience && shown !== null)
      visitor.delays = [...visitor.delays, Math.max(0, this.broadcaster.serial - shown)].slice(-DELAYS_KEPT);
    const delayTicks = visitor.delays.length > 0 ? Math.min(...visitor.delays) : 0;
    runner.dispatch({ type: "watch", screen: id, delayTicks });
    if (!watcherOf(runner.party, id) || (visitor.isInAudience && !wantsKeyframe)) return;
    this.broadcaster ??= new Broadcaster(sourceOf(runner, this.recorder), this.build, this.relay);
    this.broadcaster.owesKeyframe(id, true);
    visitor.isInAudience = true;
  }

  drop(id: string): void {
    this.here.delete(id);
    this.broadcaster?.owesKeyframe(id, false);
    if (this.here.size === 0) this.broadcaster = null;
    this.runner.dispatch({ type: "drop", device: id });
  }

  clear(): void {
    for (const id of this.here.keys()) this.drop(id);
  }

  /** Answers each screen, once however often it has reported, and sends away those that have no place. */
  review(): void {
    const { party, now } = this.runner;
    const gapMs = Math.min(now - this.reviewedAt, timing.longestReviewMs);
    this.reviewedAt = now;
    for (const [id, visitor] of this.here) {
      const watcher = watcherOf(party, id);
      const place = watcher ?? (visitor.isInAudience ? undefined : knockOf(party, id));
      visitor.silentMs += gapMs;
      // One that has just been let in has no place until its next report, so it is made to send one.
      if (!place || visitor.silentMs > SILENT_MS) this.turnAway(id, refusalForScreen(party, id) ?? "silent");
      else if (visitor.isOwedAnswer)
        this.relay.notice(id, { type: watcher ? "watching" : "knocking", name: place.name });
      visitor.isOwedAnswer = false;
    }
  }

  private turnAway(id: string, reason: HostsRefusal): void {
    this.drop(id);
    this.relay.turnAway(id, reason);
  }
}
