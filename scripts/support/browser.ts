import { type Browser, chromium } from "playwright-core";
import { findBrowser } from "../setup/find-browser.js";

/** Resolves to loopback, and is not a secure context, just like a laptop's address on home Wi-Fi. */
export const PARTY_HOST = "party.test";

export function launchBrowser(flags: readonly string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [
      `--host-resolver-rules=MAP ${PARTY_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--disable-quic",
      ...flags,
    ],
  });
}
