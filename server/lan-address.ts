import type { NetworkInterfaceInfo } from "node:os";

export type Interfaces = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

export interface LanAddress {
  readonly address: string;
  readonly network: string;
}

const VIRTUAL_NAME =
  /docker|^br-|^veth|^virbr|^lx[cd]|^cni|^podman|^bridge|vmnet|vmware|vbox|virtual|vethernet|wsl|hyper-v|^u?tun|^tap|^ppp|^ipsec|^wg|wireguard|vpn|tailscale|^zt|zerotier|hamachi|nordlynx|^awdl|^llw|bluetooth/i;
/** The makers' prefixes of VirtualBox, VMware, Hyper-V and Docker, and a tunnel's lack of any. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56|00:15:5d|02:42|00:00:00:00:00:00)/i;
const WIFI_NAME = /^wl|wi-?fi|wlan|wireless|^en0$/i;
const WIRED_NAME = /^en|^eth/i;

/** This machine's IPv4 addresses, the likeliest to be reachable from a guest's phone first. */
export function rankLanAddresses(interfaces: Interfaces): LanAddress[] {
  return Object.entries(interfaces)
    .flatMap(([network, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .map((info) => ({
          network,
          address: info.address,
          score: adapterScore(network, info) + rangeScore(info.address),
        })),
    )
    .sort((one, other) => other.score - one.score)
    .map(({ network, address }) => ({ network, address }));
}

function adapterScore(name: string, { mac }: NetworkInterfaceInfo): number {
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return -100;
  if (WIFI_NAME.test(name)) return 20;
  return WIRED_NAME.test(name) ? 15 : 0;
}

function rangeScore(address: string): number {
  // An adapter gives itself one of these when it is connected to nothing.
  if (address.startsWith("169.254.")) return -200;
  if (address.startsWith("192.168.")) return 3;
  if (address.startsWith("10.")) return 2;
  return /^172\.(1[6-9]|2\d|3[01])\./.test(address) ? 1 : 0;
}
