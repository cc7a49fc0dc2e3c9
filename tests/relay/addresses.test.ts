import { describe, expect, test } from "vitest";
import { entrancesTo } from "../../server/invitations.ts";
import { rankLanAddresses } from "../../server/lan-address.ts";
import { createRandom, nextRandom } from "../../shared/math/random.ts";
import { CODES_BY_LENGTH, makeRoomCode, readRoomCode } from "../../shared/protocol/room-code.ts";

const adapters = (addresses) =>
  Object.fromEntries(
    Object.entries({ lo: "127.0.0.1", ...addresses }).map(([name, text]) => {
      const [address, mac = "3c:22:fb:01:02:03"] = text.split(" ");
      return [
        name,
        [
          { address: "fe80::1", family: "IPv6", mac },
          { address, mac, family: "IPv4", internal: name === "lo" },
        ],
      ];
    }),
  );

test.each([
  [
    "Linux with Docker and a VPN",
    { docker0: "172.17.0.1", "br-1f2e": "192.168.49.1", tun0: "10.8.0.2", wlp3s0: "10.0.0.7" },
    "10.0.0.7",
  ],
  [
    "a Mac with a VPN and a virtual machine",
    { utun4: "100.64.0.3", bridge100: "192.168.64.1", en0: "172.20.10.2" },
    "172.20.10.2",
  ],
  [
    "Windows with WSL and VirtualBox",
    { "vEthernet (WSL)": "172.28.0.1", "Ethernet 2": "192.168.56.1 0a:00:27:00:00:05", Ethernet: "10.1.1.4" },
    "10.1.1.4",
  ],
  ["an unplugged adapter", { wlan0: "169.254.3.3", eth0: "192.168.1.9" }, "192.168.1.9"],
])("the real network comes first on %s", (_machine, addresses, best) => {
  const ranked = rankLanAddresses(adapters(addresses));
  expect(ranked[0].address).toBe(best);
  expect(ranked).toHaveLength(Object.keys(addresses).length);
});

describe("the QR code's address", () => {
  const machine = adapters({ docker0: "172.17.0.1", wlan0: "192.168.1.9" });
  const everywhere = { host: "0.0.0.0", port: 3000 };
  const best = (listening, origin, remoteAddress) =>
    entrancesTo(listening, { origin, remoteAddress }, machine)[0].origin;

  test("is the Wi-Fi's, whatever name this machine opened the page by", () => {
    expect(best(everywhere, "http://localhost:3000", "127.0.0.1")).toBe("http://192.168.1.9:3000");
    expect(best(everywhere, "http://172.17.0.1:3000", "172.17.0.1")).toBe("http://192.168.1.9:3000");
  });

  test("is the one that worked, if the page is on another machine", () => {
    expect(best(everywhere, "http://games.test:8080", "192.168.1.50")).toBe("http://games.test:8080");
  });

  test("stays in doubt when the page was opened by it", () => {
    const visit = { origin: "http://169.254.3.3:3000", remoteAddress: "169.254.9.9" };
    expect(entrancesTo(everywhere, visit, adapters({ eth0: "169.254.3.3" }))).toMatchObject([
      { doubt: "self-assigned" },
    ]);
  });

  test("is never one that the relay does not listen on", () => {
    expect(best({ host: "127.0.0.1", port: 3000 }, "http://party.test:3000", "127.0.0.1")).toBe(
      "http://party.test:3000",
    );
  });
});

describe("room codes", () => {
  test.each([
    "BMRS",
    "bmrs",
    " B M R S ",
    "b-m-r-s\n",
    "Code: bmrs.",
    "ＢＭＲＳ",
    "8MR5",
    "ВМRS",
    "B\u200bMRS",
    "http://192.168.1.9:3000/j/bmrs?x=1",
    "/j/BMRS/",
    "/j/BMRS?x=2",
    "/j/BMRS/2",
  ])("%j is read as BMRS", (typed) => expect(readRoomCode(typed)).toBe("BMRS"));

  test.each([
    ["bmrst", "BMRST"],
    ["BMR STW", "BMRSTW"],
    ["https://party.test/j/bmrstwxz", "BMRSTWXZ"],
  ])("%j is read as the longer code %s", (typed, code) => expect(readRoomCode(typed)).toBe(code));

  test.each(["", "BMR", "BMRSTWXZB", "AEIO", "http://192.168.1.9:3000/"])("%j is no code", (typed) => {
    expect(readRoomCode(typed)).toBeNull();
  });

  test.each([...CODES_BY_LENGTH])("of %i letters number %i, with no look-alikes or rude words", (length, count) => {
    const random = createRandom(1);
    let [lettersDrawn, letters] = [0, 0];
    const draw = (limit) => {
      [lettersDrawn, letters] = [lettersDrawn + 1, limit];
      return Math.floor(nextRandom(random) * limit);
    };
    const codes = Array.from({ length: 100_000 }, () => makeRoomCode(length, draw));
    const shareKept = (codes.length * length) / lettersDrawn;
    expect((shareKept * letters ** length) / count).toBeCloseTo(1, 2);
    expect(
      codes.filter((code) => code.length !== length || /[^A-Z]|[ILOQUV]|FCK|KKK|WTF|SHT|DCK|XXX/.test(code)),
    ).toEqual([]);
  });
});
