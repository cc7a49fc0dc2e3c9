import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../shared/browser/connection.ts";
import { timing } from "../../shared/protocol/limits.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { Button } from "./button.tsx";
import type { AskFirst } from "./confirmation.tsx";

const QUESTIONS = {
  restart: { title: () => msg("phone.ask.restart"), text: msg("phone.ask.restart.text"), yes: msg("ask.restart.yes") },
  "to-lobby": { title: () => msg("phone.ask.end"), text: msg("phone.ask.end.text"), yes: msg("ask.end.yes") },
  cup: { title: () => msg("phone.ask.end-cup"), text: msg("phone.ask.end-cup.text"), yes: msg("ask.end.yes") },
};

interface Props {
  status: Status;
  connection: Connection;
  askFirst: AskFirst;
  onChangeGame(): void;
}

/** The buttons that move the party on, for whoever may press them. */
export function Actions({ status, connection, askFirst, onChangeGame }: Props): VNode {
  const { screen, panel, mayPause, mayResume, isInCup } = status;
  const [areResultsAwake, setResultsAwake] = useState(false);
  useEffect(() => {
    setResultsAwake(false);
    const timer = screen === "results" ? setTimeout(() => setResultsAwake(true), timing.resultsWakeMs) : undefined;
    return () => clearTimeout(timer);
  }, [screen]);

  const isAsleep = screen === "results" && !areResultsAwake;
  const action = (label: Message, type: "start" | "restart" | "pause" | "resume" | "to-lobby" | "skip"): VNode => {
    const ask = (): void => connection.ask({ type });
    const question =
      screen === "paused" && (type === "restart" || type === "to-lobby") && QUESTIONS[isInCup ? "cup" : type];
    return (
      <Button
        label={label}
        class={type === "start" || type === "resume" ? "primary" : ""}
        disabled={isAsleep}
        onClick={question ? () => askFirst({ ...question, onYes: ask }) : ask}
      />
    );
  };
  // A guest's pause is about to end by itself, so the choice is only whether to let it.
  const mayGiveUp = screen === "paused" && panel && !mayPause;
  return (
    <div class="actions">
      {screen === "lobby" && panel && action(msg("do.start"), "start")}
      {screen === "paused" && mayResume && action(msg("do.resume"), "resume")}
      {screen === "paused" && mayPause && action(msg("do.stay-paused"), "pause")}
      {mayGiveUp && (isInCup ? action(msg("phone.skip"), "skip") : action(msg("do.restart"), "restart"))}
      {mayGiveUp && action(msg("phone.end"), "to-lobby")}
      {status.again && panel && action(status.again, "start")}
      {panel?.offers[0] && <Button label={msg("phone.change-game")} disabled={isAsleep} onClick={onChangeGame} />}
      {screen === "results" &&
        panel &&
        (isInCup ? action(msg("phone.pause"), "pause") : action(msg("do.lobby"), "to-lobby"))}
    </div>
  );
}
