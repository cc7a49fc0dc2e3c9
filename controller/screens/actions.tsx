import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { timing } from "../../shared/protocol/limits.ts";
import type { Status } from "../../shared/protocol/messages.ts";
import type { Connection } from "../connection.ts";

/** The buttons that move the party on, for whoever may press them. */
export function Actions({ status, connection }: { status: Status; connection: Connection }): VNode | null {
  const { screen, panel, mayResume } = status;
  const [areResultsAwake, setResultsAwake] = useState(false);
  useEffect(() => {
    setResultsAwake(false);
    const timer = screen === "results" ? setTimeout(() => setResultsAwake(true), timing.resultsWakeMs) : undefined;
    return () => clearTimeout(timer);
  }, [screen]);

  const action = (label: string, type: "start" | "restart" | "resume" | "to-lobby"): VNode => (
    <button
      type="button"
      class={type === "start" || type === "resume" ? "primary" : ""}
      disabled={screen === "results" && !areResultsAwake}
      onClick={() => connection.ask({ type })}
    >
      {label}
    </button>
  );
  return (
    <div class="actions">
      {screen === "lobby" && panel && action("Start", "start")}
      {screen === "paused" && mayResume && action("Resume", "resume")}
      {screen === "paused" && panel && action("Restart", "restart")}
      {screen === "paused" && panel && action("End", "to-lobby")}
      {screen === "results" && panel && action(status.again, "start")}
      {screen === "results" && panel && action("Lobby", "to-lobby")}
    </div>
  );
}
