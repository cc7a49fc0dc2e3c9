import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { timing } from "../../shared/protocol/limits.ts";
import type { Status } from "../../shared/protocol/messages.ts";
import type { Connection } from "../connection.ts";
import type { AskFirst } from "./confirmation.tsx";

const QUESTIONS = {
  restart: { title: () => "Restart the match?", text: "Its scores are lost.", yes: "Yes, restart" },
  "to-lobby": { title: () => "End the match?", text: "Nobody wins it.", yes: "Yes, end it" },
};

interface Props {
  status: Status;
  connection: Connection;
  askFirst: AskFirst;
}

/** The buttons that move the party on, for whoever may press them. */
export function Actions({ status, connection, askFirst }: Props): VNode | null {
  const { screen, panel, mayPause, mayResume } = status;
  const [areResultsAwake, setResultsAwake] = useState(false);
  useEffect(() => {
    setResultsAwake(false);
    const timer = screen === "results" ? setTimeout(() => setResultsAwake(true), timing.resultsWakeMs) : undefined;
    return () => clearTimeout(timer);
  }, [screen]);

  const action = (label: string, type: "start" | "restart" | "pause" | "resume" | "to-lobby"): VNode => {
    const ask = (): void => connection.ask({ type });
    const question = screen === "paused" && (type === "restart" || type === "to-lobby") && QUESTIONS[type];
    return (
      <button
        type="button"
        class={type === "start" || type === "resume" ? "primary" : ""}
        disabled={screen === "results" && !areResultsAwake}
        onClick={question ? () => askFirst({ ...question, onYes: ask }) : ask}
      >
        {label}
      </button>
    );
  };
  // A guest's pause is about to end by itself, so the choice is only whether to let it.
  const mayGiveUp = screen === "paused" && panel && !mayPause;
  return (
    <div class="actions">
      {screen === "lobby" && panel && action("Start", "start")}
      {screen === "paused" && mayResume && action("Resume", "resume")}
      {screen === "paused" && mayPause && action("Stay paused", "pause")}
      {mayGiveUp && action("Restart", "restart")}
      {mayGiveUp && action("End", "to-lobby")}
      {screen === "results" && panel && action(status.again, "start")}
      {screen === "results" && panel && action("Lobby", "to-lobby")}
    </div>
  );
}
