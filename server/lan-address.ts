import { type NetworkInterfaceInfo, networkInterfaces, release } from "node:os";
import type { Invitation } from "../shared/protocol/messages.ts";

export type Interfaces = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

export type Doubt = NonNullable<Invitation["doubt"]>;

export interface LanAddress {
  readonly address: string;
  readonly network: string;
  readonly doubt?: Doubt | undefined;
}

const VIRTUAL_NAME =
  /docker|^br-|^veth|^virbr|^lx[cd]|^cni|^podman|^bridge|vmnet|vmware|vbox|virtual|vethernet|wsl|hyper-v|^u?tun|^tap|^ppp|^ipsec|^wg|wireguard|vpn|tailscale|^zt|zerotier|hamachi|nordlynx|^awdl|^llw|bluetooth/i;
/** The makers' prefixes of VirtualBox, VMware, Hyper-V and Docker, and a tunnel's lack of any. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56|00:15:5d|02:42|00:00:00:00:00:00)/i;
const WIFI_NAME = /^wl|wi-?fi|wlan|wireless|^en0$/i;
const WIRED_NAME = /^en|^eth/i;
const HYPER_V_MAC = /^00:15:5d/i;

/** The first two outrank Docker's and a VPN's, so that the cause is shown. Any unplugged adapter has the third. */
const DOUBT_SCORES: Readonly<Record<Doubt, number>> = { wsl: -50, "ipv6-only": -50, "self-assigned": -200 };

/** Returns null when the system will not say, as when the process has no file left to open. */
export function readInterfaces(): Interfaces | null {
  try {
    return networkInterfaces();
  } catch {
    return null;
  }
}

/** This machine's IPv4 addresses, the likeliest to be reachable from a guest's phone first. */
export function rankLanAddresses(interfaces: Interfaces): LanAddress[] {
  return Object.entries(interfaces)
    .flatMap(([network, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map((info) => {
          const { address } = info;
          const doubt = doubtAbout(info);
          const score = doubt ? DOUBT_SCORES[doubt] : adapterScore(network, info) + rangeScore(address);
          return { network, address, doubt, score };
        }),
    )
    .sort((one, other) => other.score - one.score)
    .map(({ network, address, doubt }) => ({ network, address, doubt }));
}

function doubtAbout({ address, mac }: NetworkInterfaceInfo): Doubt | undefined {
  // An adapter gives itself one of these when no router answers it.
  if (address.startsWith("169.254.")) return "self-assigned";
  // RFC 7335 keeps these for a machine that translates its own IPv4 to IPv6.
  if (/^192\.0\.0\.[0-7]$/.test(address)) return "ipv6-only";
  // With mirrored networking, WSL2 has Windows's own adapters in place of Hyper-V's.
  return HYPER_V_MAC.test(mac) && /microsoft-standard|wsl2/i.test(release()) ? "wsl" : undefined;
}

function adapterScore(name: string, { mac }: NetworkInterfaceInfo): number {
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return -100;
  if (WIFI_NAME.test(name)) return 20;
  return WIRED_NAME.test(name) ? 15 : 0;
}

function rangeScore(address: string): number {
  if (address.startsWith("192.168.")) return 3;
  if (address.startsWith("10.")) return 2;
  return /^172\.(1[6-9]|2\d|3[01])\./.test(address) ? 1 : 0;
}
