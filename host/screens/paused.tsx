import type { VNode } from "preact";
import type { Reception } from "../net/relay-link.ts";
import type { Party, PauseCause } from "../party/party.ts";
import { mayResume } from "../party/requests.ts";
import { pauseReason } from "../party/words.ts";
import { Invite } from "./invite.tsx";
import { AskButton } from "./parts.tsx";

export function Paused({ party, link, cause }: { party: Party; link: Reception; cause: PauseCause }): VNode {
  return (
    <div class="veil">
      <section class="panel paused">
        <Invite link={link} />
        <div>
          <h1>Paused</h1>
          <p>{pauseReason(cause)}</p>
          <AskButton class="primary" party={party} request={{ type: "resume" }} disabled={!mayResume(party, "host")}>
            Resume <kbd>P</kbd>
          </AskButton>
          <AskButton party={party} request={{ type: "restart" }}>
            Restart
          </AskButton>
          <AskButton party={party} request={{ type: "to-lobby" }}>
            End match
          </AskButton>
        </div>
      </section>
    </div>
  );
}
