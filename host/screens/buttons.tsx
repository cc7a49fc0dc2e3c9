// The big screen's buttons. Asking is all that a panel can do to the party.

import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../../shared/browser/say.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import type { Message } from "../../shared/words/message.ts";
import { Name } from "../widgets/name.tsx";

/** What is asked before a request that cannot be undone. */
interface Question {
  readonly text: Message;
  readonly yes: Message;
}

/** Null on a screen that only watches, which has no say. */
const Ask = createContext<((request: Request, question?: Question) => void) | null>(null);

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  class?: string;
  title?: string;
  disabled?: boolean;
  "aria-pressed"?: boolean;
}

/** A click leaves the focus alone, or Space and Enter would stop being the keyboard players' buttons. */
export function Button(props: ButtonProps): VNode {
  return <button type="button" onMouseDown={(event) => event.preventDefault()} {...props} />;
}

/** Where nothing can be asked, `otherwise` stands in its place. */
export function AskButton({
  request,
  question,
  otherwise = null,
  ...props
}: { request: Request; question?: Question; otherwise?: VNode | null } & Omit<ButtonProps, "onClick">): VNode | null {
  const ask = useContext(Ask);
  if (!ask) return otherwise;
  return <Button onClick={() => ask(request, question)} {...props} />;
}

interface AskingProps {
  ask: ((request: Request) => void) | null;
  /** A question lapses when this changes. */
  screen: string;
  children: ComponentChildren;
}

/** Takes the requests of the `AskButton`s inside it, and shows their questions. */
export function Asking({ ask, screen, children }: AskingProps): VNode {
  const [pending, setPending] = useState<(Question & { readonly request: Request }) | null>(null);
  useEffect(() => setPending(null), [screen]);
  const answer = (request: Request | null) => (): void => {
    setPending(null);
    if (request) ask?.(request);
  };
  return (
    <Ask.Provider
      value={ask && ((request, question) => (question ? setPending({ ...question, request }) : ask(request)))}
    >
      {children}
      {pending && (
        <Dialog class="question">
          <h2>
            <Name>{pending.text}</Name>
          </h2>
          <footer>
            <Button class="primary" onClick={answer(null)}>
              {t("do.cancel")}
            </Button>
            <Button onClick={answer(pending.request)}>{say(pending.yes)}</Button>
          </footer>
        </Dialog>
      )}
    </Ask.Provider>
  );
}

export function Dialog({ class: name, children }: { class: string; children: ComponentChildren }): VNode {
  const panel = useRef<HTMLElement>(null);
  // Whoever came here by Tab or by gamepad goes on from its main button, and not from behind it.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) panel.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, []);
  return (
    <div class="veil topmost">
      <section class={`panel ${name}`} role="dialog" ref={panel}>
        {children}
      </section>
    </div>
  );
}
