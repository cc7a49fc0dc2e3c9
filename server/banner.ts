import { entrancesTo, isAllInterfaces, type Listening, originOf } from "./invitations.ts";

export const hostPageUrl = ({ host, port }: Listening): string =>
  `${originOf(isAllInterfaces(host) ? "localhost" : host, port)}/host`;

export function bannerFor(listening: Listening): string {
  const [best, ...others] = entrancesTo(listening);
  const offline = isAllInterfaces(listening.host)
    ? "cannot join yet. Connect this computer to the Wi-Fi."
    : "cannot join. Leave --host out, or give --public-url.";
  return [
    "",
    "Silkparty is ready.",
    "",
    `  Big screen  ${hostPageUrl(listening)}`,
    `  Phones      ${best ? `${best.origin} (${best.network})` : offline}`,
    ...others.map(({ origin, network }) => `              ${origin} (${network})`),
    "",
    "Press Ctrl-C to stop.",
  ].join("\n");
}
