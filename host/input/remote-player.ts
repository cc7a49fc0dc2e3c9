// Keyboards and gamepads at a screen that watches. Each joins as a phone does, and has no more say than one.

import * as v from "valibot";
import { type Admission, Connection } from "../../shared/browser/connection.ts";
import { Thumbs } from "../../shared/browser/thumbs.ts";
import type { Display } from "../../shared/party/display.ts";
import type { Device } from "../../shared/party/party.ts";
import { Secret } from "../../shared/protocol/messages.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import { stored } from "../../shared/protocol/stored.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { type Controls, REFUSALS, type Seating, startRequestIn } from "./seating.ts";

const NEWS_MS = 6000;

class RemotePlayer implements Controls {
  connection: Connection | null = null;
  private readonly thumbs = new Thumbs((command) => this.connection?.send(command));
  private last = { x: 0, y: 0, isDown: false };

  constructor(private readonly connect: () => Connection | null) {}

  report(x: number, y: number, isDown: boolean): void {
    const { last, thumbs } = this;
    this.last = { x, y, isDown };
    if (this.connection?.link.state === "over") this.hangUp();
    if (isDown && !last.isDown) this.connection ??= this.connect();
    if (x !== last.x || y !== last.y) thumbs.steer(x, y);
    if (isDown && !last.isDown) thumbs.press();
    if (!isDown) thumbs.release();
  }

  cancel(): void {
    this.thumbs.cancel();
  }

  hangUp(): void {
    this.connection?.close();
    this.connection = null;
  }
}

export class RemoteSeating implements Seating {
  private readonly players = new Map<string, RemotePlayer>();
  /** So that each gets its seat back after a reload. */
  private readonly secrets = stored<Record<string, string>>(
    () => sessionStorage,
    { key: "pads", version: 1, schema: v.record(v.string(), Secret) },
    () => ({}),
  );
  private lastNews: { readonly message: Message; readonly until: number } | null = null;

  constructor(
    private readonly admission: () => Omit<Admission, "secret">,
    private readonly display: () => Display | null,
  ) {}

  get phase(): Seating["phase"] {
    const screen = this.display()?.screen;
    if (screen === "lobby" || screen === "paused") return screen;
    return screen === "match" || screen === "intro" ? "playing" : "between-matches";
  }

  /** Why one of them has no seat, for a while after it was told. */
  get news(): Message | null {
    return this.lastNews && performance.now() < this.lastNews.until ? this.lastNews.message : null;
  }

  controlsFor({ id }: Device): Controls {
    const player = new RemotePlayer(() =>
      this.phase === "lobby" || this.phase === "playing" ? this.connect(id) : null,
    );
    this.players.set(id, player);
    return player;
  }

  hasSeat(device: string): boolean {
    return this.players.get(device)?.connection?.link.state === "seated";
  }

  /** This screen's buttons change nothing in the party. */
  isWelcome(): boolean {
    return true;
  }

  drop(device: string): void {
    this.players.get(device)?.hangUp();
  }

  pressStart(): void {
    const seated = [...this.players].find(([id]) => this.hasSeat(id));
    seated?.[1].connection?.ask(startRequestIn(this.phase));
  }

  private connect(device: string): Connection {
    const secrets = this.secrets.read();
    const secret = secrets[device] ?? makeSecret(crypto);
    this.secrets.write({ ...secrets, [device]: secret });
    const connection: Connection = new Connection({ ...this.admission(), secret, isPad: true }, document, () => {
      const { link } = connection;
      const message =
        link.state === "over"
          ? REFUSALS[link.reason]
          : link.state === "knocking" && msg("tv.news.knocking", { name: link.name });
      if (message) this.lastNews = { message, until: performance.now() + NEWS_MS };
    });
    return connection;
  }
}
