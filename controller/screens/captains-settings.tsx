import type { VNode } from "preact";
import {
  BOT_SKILLS,
  CAST_PRESETS,
  CAST_WORDS,
  type CaptainsPanel,
  MATCH_LENGTHS,
  type Request,
} from "../../shared/protocol/messages.ts";
import type { Connection } from "../connection.ts";
import { Badge } from "./badge.tsx";

export function CaptainsSettings({ panel, connection }: { panel: CaptainsPanel; connection: Connection }): VNode {
  const { bots, casting } = panel;
  const choice = (label: string, isChosen: boolean | undefined, request: Request): VNode => (
    <button key={label} type="button" class="choice" aria-pressed={isChosen} onClick={() => connection.ask(request)}>
      {label}
    </button>
  );
  return (
    <>
      <h2>Arena</h2>
      <div class="row">
        {panel.arenas.map(({ id, name, chosen }) => choice(name, chosen, { type: "set-arena", id }))}
      </div>
      <h2>Bugs</h2>
      <div class="row">
        {CAST_PRESETS.map((preset) =>
          choice(CAST_WORDS[preset], preset === panel.castPreset, { type: "set-cast", preset }),
        )}
      </div>
      <details>
        <summary>Pick them one by one</summary>
        <div class="row">
          {panel.species.map(({ id, name, chosen }) => choice(name, chosen, { type: "toggle-species", id }))}
        </div>
      </details>
      <h2>Match length</h2>
      <div class="row">
        {MATCH_LENGTHS.map((length) => choice(length, length === panel.length, { type: "set-length", length }))}
      </div>
      <h2>Bots: {bots}</h2>
      <div class="row">
        {choice("Remove bot", undefined, { type: "set-bots", count: Math.max(0, bots - 1) })}
        {choice("Add bot", undefined, { type: "set-bots", count: bots + 1 })}
      </div>
      <div class="row">
        {BOT_SKILLS.map((skill) => choice(skill, skill === panel.botSkill, { type: "set-bot-skill", skill }))}
      </div>
      <h2>Does the TV show your moves late?</h2>
      {choice("Casting", casting, { type: "set-casting", casting: !casting })}
      <h2>Players. Help gives a lower target, and makes a spider harder to catch.</h2>
      {panel.players.map(({ id, name, team, helped, mayCaptain }) => (
        <div key={id} class="player">
          <Badge team={team} />
          <span dir="auto">{name}</span>
          {mayCaptain && (
            <button
              type="button"
              aria-label={`Make ${name} captain`}
              onClick={() => connection.ask({ type: "make-captain", player: id })}
            >
              Captain
            </button>
          )}
          <button
            type="button"
            aria-label={`Help ${name}`}
            aria-pressed={helped}
            onClick={() => connection.ask({ type: "set-help", player: id, helped: !helped })}
          >
            Help
          </button>
        </div>
      ))}
    </>
  );
}
