import { once } from "node:events";
import type { Browser } from "playwright-core";
import type { RoomDetails } from "../../shared/protocol/messages.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { connect } from "../support/client.ts";
import { PhonePage, type PORTRAIT } from "../support/phone-page.ts";
import type { RunningServer } from "../support/server.ts";

/** A real controller page, which a stand-in host tells the statuses from the scenes. */
export async function openPhone(browser: Browser, server: RunningServer, viewport: typeof PORTRAIT, lang: string) {
  const host = connect(server.url, { role: "host", code: null });
  const [{ code }] = (await once(host as never, "room")) as [RoomDetails];
  const joined = once(host as never, "request");
  const opened = await PhonePage.open(browser, `${server.partyUrl}/j/${code}?lang=${lang}`, viewport);
  const { page } = opened;
  const [phone] = await joined;
  return {
    page,
    tap: (label: string) => opened.tap(label),
    async show(status: Status): Promise<void> {
      // The last scene may have had the same screen and name, so this one is told apart by another name first.
      for (const name of [`${status.name}…`, status.name]) {
        const tell = (): unknown => host.emit("notice", phone, { ...status, name });
        // It answers pings with the status, as a real host does.
        host.off("request").on("request", tell);
        tell();
        await page.getByRole("heading", { name, exact: true }).waitFor();
      }
    },
    async close(): Promise<void> {
      await page.context().close();
      host.disconnect();
    },
  };
}
