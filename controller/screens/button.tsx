import type { ComponentChildren, VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import type { Words } from "../../shared/words/message.ts";

interface Props {
  label: Words;
  /** Whose button it is, for those who cannot see its row. */
  about?: string;
  chosen?: boolean | null;
  disabled?: boolean;
  class?: string;
  /** A picture, which comes before the label. */
  children?: ComponentChildren;
  onClick(): void;
}

export function Button({ label, about, chosen, children, ...rest }: Props): VNode {
  return (
    <button
      type="button"
      aria-label={about && t("phone.button-for", { label, name: about })}
      aria-pressed={chosen ?? undefined}
      {...rest}
    >
      {children}
      <span>{say(label)}</span>
    </button>
  );
}
