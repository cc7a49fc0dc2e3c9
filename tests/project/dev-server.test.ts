import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../scripts/support/client.ts";
import { addressOfPicture } from "../../shared/art/card.ts";
import { icon } from "../../shared/modes/feast/icon.ts";
import { next } from "../support/relay.ts";

test("the development server serves each page with its script, the cards' pictures, and the relay", async () => {
  const child = spawn(process.execPath, ["--import", "tsx", "scripts/dev.ts", "--host", "127.0.0.1", "--port", "0"]);
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  await expect.poll(() => output).toContain("Ctrl-C");
  const [, origin] = output.match(/(http:\S+)\/host/);

  for (const route of ["/", "/host", "/j/BMRS", "/bestiary"]) {
    const [, script] = (await (await fetch(origin + route)).text()).match(/src="([^"]+\.tsx?)"/);
    const response = await fetch(new URL(script, origin + route));
    expect([route, response.status, response.headers.get("content-type")]).toEqual([route, 200, "text/javascript"]);
  }
  expect(await (await fetch(origin + addressOfPicture(icon))).text()).toMatch(/^<svg/);
  const host = connect(origin, { role: "host", code: null });
  expect(await next(host, "room")).toHaveProperty("code");
  host.disconnect();
});
