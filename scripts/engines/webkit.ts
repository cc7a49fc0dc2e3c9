import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import type { Vec } from "../../shared/math/vec.ts";
import type { Keep } from "../support/closing.ts";
import { waitFor } from "../support/waiting.ts";
import type { Engine } from "./engine.ts";

/** The driver has only one pointer, so the button is the phone page's key for it. */
const BUTTON_KEY = " ";

export const webkit: Engine = {
  name: "WebKit",
  input: "one pointer and the space bar",
  hostName: "127.0.0.1",
  async open({ url, size, deadEnd }, keep) {
    const driver = await startDriver(keep);
    const proxy = `127.0.0.1:${deadEnd}`;
    const { sessionId, capabilities } = await post<{ sessionId: string; capabilities: { browserVersion: string } }>(
      `${driver}/session`,
      {
        capabilities: {
          alwaysMatch: { proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] } },
        },
      },
    );
    const session = `${driver}/session/${sessionId}`;
    await post(`${session}/window/rect`, size);
    await post(`${session}/url`, { url });

    const act = (type: "pointer" | "key", ...actions: object[]) =>
      post<void>(`${session}/actions`, { actions: [{ id: type, type, actions }] });
    const moveTo = ({ x, y }: Vec) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    return {
      version: capabilities.browserVersion,
      evaluate: (expression) => post(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      screenshot: async () => Buffer.from(await ask<string>(`${session}/screenshot`), "base64"),
      press: (control, at) =>
        control === "button"
          ? act("key", { type: "keyDown", value: BUTTON_KEY })
          : act("pointer", moveTo(at), { type: "pointerDown", button: 0 }),
      moveStick: (to) => act("pointer", moveTo(to)),
      release: (control) =>
        control === "button"
          ? act("key", { type: "keyUp", value: BUTTON_KEY })
          : act("pointer", { type: "pointerUp", button: 0 }),
    };
  },
};

/** Returns the driver's address. */
async function startDriver(keep: Keep): Promise<string> {
  const port = await getPort({ host: "127.0.0.1" });
  // xvfb-run leaves its own folder behind when it is stopped.
  const folder = mkdtempSync(join(tmpdir(), "silkparty-"));
  const flags = [
    "--auto-servernum",
    `--auth-file=${join(folder, "authority")}`,
    "WebKitWebDriver",
    "--host=127.0.0.1",
    `--port=${port}`,
  ];
  // In a process group of their own, because xvfb-run passes no signal on to the display, the driver or the browser.
  const child = spawn("xvfb-run", flags, { detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const stop = (): void => {
    process.off("exit", stop);
    if (child.exitCode === null) process.kill(-Number(child.pid));
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", stop);
  keep({ close: stop });
  const driver = `http://127.0.0.1:${port}`;
  await waitFor("WebKitWebDriver to listen", () => ask(`${driver}/status`).catch(() => false));
  return driver;
}

// WebDriver is JSON over HTTP, and its client libraries need Node 22.
async function ask<Value>(url: string, request?: RequestInit): Promise<Value> {
  const response = await fetch(url, request);
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver refused ${url}: ${value.error}. ${value.message}`);
  return value;
}

const post = <Value>(url: string, body: object): Promise<Value> =>
  ask(url, { method: "POST", body: JSON.stringify(body) });
