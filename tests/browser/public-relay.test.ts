import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { isInstalled } from "../../scripts/setup/apt.js";
import { launchBrowser, PARTY_HOST } from "../../scripts/support/browser.ts";
import { HostPage, UNSEEN } from "../../scripts/support/host-page.ts";
import { PhonePage } from "../../scripts/support/phone-page.ts";
import { shows } from "../support/browser.ts";
import { freePort, silkparty, start } from "../support/processes.ts";

test.runIf(isInstalled("nginx"))(
  "the manual's relay and nginx carry a party and a second screen over HTTPS",
  async () => {
    const manual = readFileSync("docs/servers.md", "utf8");
    const folder = mkdtempSync(join(tmpdir(), "silkparty-nginx-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const port = await freePort();
    const origin = `https://${PARTY_HOST}:${port}`;

    // Only the name, the ports and the certificate differ from the manual's.
    const [, flags] = manual.match(/^ExecStart=\S+silkparty (.*)$/m);
    const relay = await silkparty(
      flags.replace("3000", "0").replace("https://party.example.com", origin).split(" "),
    ).url();
    const subject = ["-subj", `/CN=${PARTY_HOST}`, "-keyout", "privkey.pem", "-out", "fullchain.pem"];
    execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject], {
      cwd: folder,
      stdio: "pipe",
    });
    const site = manual
      .match(/```nginx\n(server \{.*?)```/s)[1]
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replaceAll("/etc/letsencrypt/live/party.example.com", folder)
      .replace("party.example.com", PARTY_HOST)
      .replace("http://127.0.0.1:3000", `http://127.0.0.1:${new URL(relay).port}`);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
    const settings = `daemon off; master_process off; pid pid; error_log stderr notice; events {}`;
    writeFileSync(join(folder, "nginx.conf"), `${settings} http { access_log off; ${temporary.join("")} ${site} }`);
    await start("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]).says("getrlimit");

    const browser = await launchBrowser(["--ignore-certificate-errors"]);
    onTestFinished(() => browser.close());
    const host = await HostPage.open(browser, `${origin}/host`, undefined, [UNSEEN]);
    await host.page.getByRole("button", { name: "Invite from afar" }).click();
    await shows(host.page, "Send this link");
    const invitation = await host.page.getByRole("textbox").inputValue();
    expect(invitation).toMatch(`${origin}/play/`);
    const screen = await HostPage.open(browser, invitation, undefined, [UNSEEN]);
    const phone = await PhonePage.open(browser, (await screen.inspect()).joinUrl);
    const name = await phone.name();
    const [from] = (await screen.until(({ players }) => players[0]?.name === name)).players;
    await phone.steer({ x: Math.sign(1110 - from.x) * 0.7, y: Math.sign(455 - from.y) * 0.7 });
    await screen.until(({ players: [{ x, y }] }) => x !== from.x || y !== from.y);
  },
);
