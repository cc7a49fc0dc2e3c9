import type { VNode } from "preact";
import { say } from "../../shared/browser/say.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { Button } from "./button.tsx";

/** What is asked before something that cannot be undone. */
export interface Question {
  /** A function, because what it counts may change while it is up. */
  title(status: Status): Message;
  readonly text: Message;
  readonly yes: Message;
  onYes(): void;
}

export type AskFirst = (question: Question) => void;

interface Props {
  question: Question;
  status: Status;
  onClose(): void;
}

export function Confirmation({ question: { title, text, yes, onYes }, status, onClose }: Props): VNode {
  const goAhead = (): void => {
    onClose();
    onYes();
  };
  return (
    <section class="question" role="alertdialog" aria-label={say(title(status))}>
      <h1>{say(title(status))}</h1>
      <p>{say(text)}</p>
      <div class="row">
        <Button label={msg("do.cancel")} onClick={onClose} />
        <Button class="danger" label={yes} onClick={goAhead} />
      </div>
    </section>
  );
}
