import type { VNode } from "preact";
import { t } from "./say.ts";

/** Private and link-local ranges, a bare name, and the endings that no public host has. */
const LOCAL_HOST =
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[(f|::1)|^[\w-]+$|\.(local|lan|internal|home\.arpa)$/;

/** The one link for friends in other places. It opens as a screen on a computer, and as a controller on a phone. */
export function InvitationLink({ origin, code }: { origin: string; code: string }): VNode {
  const url = `${origin}/play/${code}`;
  return (
    <>
      <input
        readOnly
        dir="ltr"
        aria-label={t("phone.far.invite")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p>{LOCAL_HOST.test(new URL(origin).hostname) ? t("phone.far.local") : t("phone.far.send")}</p>
    </>
  );
}
