import type { VNode } from "preact";
import type { Status } from "../../shared/protocol/messages.ts";

/** What is asked before something that cannot be undone. */
export interface Question {
  /** A function, because what it counts may change while it is up. */
  title(status: Status): string;
  readonly text: string;
  readonly yes: string;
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
    <section class="question" role="alertdialog" aria-label={title(status)}>
      <h1>{title(status)}</h1>
      <p>{text}</p>
      <div class="row">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="danger" onClick={goAhead}>
          {yes}
        </button>
      </div>
    </section>
  );
}
