import puppeteer, { type TouchHandle } from "puppeteer-core";
import { findFirefox } from "../setup/find-browser.js";
import { PARTY_HOST } from "../support/browser.ts";
import type { Control } from "../support/phone-page.ts";
import type { Engine } from "./engine.ts";

const MANUAL_PROXY = 1;

export const firefox: Engine = {
  name: "Firefox",
  input: "two fingers",
  hostName: PARTY_HOST,
  async open({ url, size, deadEnd }, keep) {
    const browser = keep(
      await puppeteer.launch({
        browser: "firefox",
        executablePath: findFirefox(),
        defaultViewport: size,
        extraPrefsFirefox: {
          "dom.w3c_touch_events.enabled": 1,
          "network.dns.localDomains": PARTY_HOST,
          "network.proxy.type": MANUAL_PROXY,
          "network.proxy.http": "127.0.0.1",
          "network.proxy.http_port": deadEnd,
          "network.proxy.ssl": "127.0.0.1",
          "network.proxy.ssl_port": deadEnd,
          "network.proxy.no_proxies_on": PARTY_HOST,
          // Each of these would go round the proxy.
          "network.proxy.allow_bypass": false,
          "network.proxy.failover_direct": false,
          "network.connectivity-service.enabled": false,
          "network.captive-portal-service.enabled": false,
          "network.dns.disablePrefetch": true,
          "network.dns.native_https_query": false,
          "network.trr.mode": 5,
        },
      }),
    );
    const page = await browser.newPage();
    await page.goto(url);
    const fingers = new Map<Control, TouchHandle>();
    return {
      version: await browser.version(),
      evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
      screenshot: () => page.screenshot(),
      press: async (control, { x, y }) => void fingers.set(control, await page.touchscreen.touchStart(x, y)),
      moveStick: async ({ x, y }) => fingers.get("joystick")?.move(x, y),
      release: async (control) => fingers.get(control)?.end(),
    };
  },
};
