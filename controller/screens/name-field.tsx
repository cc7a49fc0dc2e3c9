import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../shared/browser/connection.ts";
import { identity, remember } from "../../shared/browser/identity.ts";
import { t } from "../../shared/browser/say.ts";
import { isBlank, TYPED_NAME_UNITS } from "../../shared/protocol/names.ts";

interface Edit {
  readonly typed: string;
  /** What to go back to if all is erased: the name that showed, and the one that had been chosen. */
  readonly before: { readonly shown: string; readonly chosen: string | null };
}

interface Props {
  name: string;
  connection: Connection;
  /** It stands empty, and goes away once a name has been chosen. */
  isInvitation?: boolean;
}

/** The TV follows it letter by letter. Between edits it holds the name that the host gave. */
export function NameField({ name, connection, isInvitation }: Props): VNode | null {
  const [edit, setEdit] = useState<Edit | null>(null);
  const shown = connection.outbox.pending("rename")?.name ?? name;
  const type = (typed: string): void => {
    const before = edit?.before ?? { shown, chosen: identity.name };
    setEdit({ typed, before });
    remember({ name: isBlank(typed) ? before.chosen : typed.trim() });
    connection.ask({ type: "rename", name: isBlank(typed) ? before.shown : typed });
  };
  if (isInvitation && identity.name !== null && !edit) return null;
  return (
    <input
      aria-label={t("phone.name.invitation")}
      dir="auto"
      autocomplete="off"
      enterkeyhint="done"
      maxLength={TYPED_NAME_UNITS}
      value={edit?.typed ?? (isInvitation ? "" : shown)}
      placeholder={edit?.before.shown ?? t("phone.name.invitation")}
      // A name that we made up is there to be typed over, and one that was chosen is there to be mended.
      onFocus={({ currentTarget }) => identity.name === null && currentTarget.select()}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onKeyDown={({ key, isComposing, currentTarget }) => key === "Enter" && !isComposing && currentTarget.blur()}
      onBlur={() => setEdit(null)}
    />
  );
}
