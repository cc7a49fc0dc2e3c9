import { entrancesTo, isAllInterfaces, type Listening } from "./invitations.ts";
import { type Doubt, readInterfaces } from "./lan-address.ts";
import { hostPageUrl } from "./listen.ts";

const WARNINGS: Readonly<Record<Doubt, readonly string[]>> = {
  "self-assigned": [
    "This computer gave itself that address, because no router gave it one.",
    "Connect it to the Wi-Fi again, or restart the router.",
  ],
  "ipv6-only": [
    "This network has only IPv6, as some phones' hotspots do, so that address exists only inside this computer.",
    "Use another Wi-Fi, or another phone's hotspot.",
  ],
  wsl: [
    "That address belongs to WSL2's private network, which only this computer can reach.",
    "Run Silkparty in Windows itself, or set networkingMode=mirrored in .wslconfig.",
  ],
};

export async function bannerFor(listening: Listening): Promise<string> {
  const [best, ...others] = entrancesTo(listening, undefined, readInterfaces() ?? {});
  const offline = isAllInterfaces(listening.host)
    ? "cannot join yet. Connect this computer to the Wi-Fi."
    : "cannot join. Leave --host out, or give --public-url.";
  return [
    "",
    "Silkparty is ready.",
    "",
    `  Big screen  ${await hostPageUrl(listening)}`,
    `  Phones      ${best ? `${best.origin} (${best.network})` : offline}`,
    ...others.map(({ origin, network }) => `              ${origin} (${network})`),
    ...(best?.doubt ? ["", `Warning: phones are unlikely to reach ${best.origin}.`, ...WARNINGS[best.doubt]] : []),
    "",
    "Press Ctrl-C to stop.",
  ].join("\n");
}
