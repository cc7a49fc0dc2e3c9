import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Request } from "../../shared/protocol/messages.ts";
import type { Party } from "../party/party.ts";
import { handleRequest } from "../party/requests.ts";
import { Name } from "./name.tsx";
import { Button, Dialog } from "./parts.tsx";

interface Question {
  readonly text: string;
  readonly yes: string;
  onYes(): void;
}

const AskFirst = createContext<(question: Question) => void>(() => {});

/** Shows the question of a `RiskyButton` inside it. A question lapses when `screen` changes. */
export function Confirming({ screen, children }: { screen: string; children: ComponentChildren }): VNode {
  const [question, setQuestion] = useState<Question | null>(null);
  const close = (): void => setQuestion(null);
  useEffect(() => setQuestion(null), [screen]);
  return (
    <AskFirst.Provider value={setQuestion}>
      {children}
      {question && (
        <Dialog class="question">
          <h2>
            <Name>{question.text}</Name>
          </h2>
          <footer>
            <Button class="primary" onClick={close}>
              Cancel
            </Button>
            <Button
              onClick={() => {
                close();
                question.onYes();
              }}
            >
              {question.yes}
            </Button>
          </footer>
        </Dialog>
      )}
    </AskFirst.Provider>
  );
}

interface RiskyProps {
  party: Party;
  request: Request;
  question: string;
  children: string;
  disabled?: boolean;
}

/** For a request that cannot be undone. */
export function RiskyButton({ party, request, question, children: label, disabled }: RiskyProps): VNode {
  const askFirst = useContext(AskFirst);
  const onYes = (): void => handleRequest(party, "host", request);
  return (
    <Button disabled={disabled} onClick={() => askFirst({ text: question, yes: `Yes, ${label.toLowerCase()}`, onYes })}>
      {label}
    </Button>
  );
}
