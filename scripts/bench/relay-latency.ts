import { once } from "node:events";
import type { Socket } from "socket.io-client";
import { WebSocket } from "ws";
import { limits } from "../../shared/protocol/limits.ts";
import type { RoomDetails } from "../../shared/protocol/messages.ts";
import { connect } from "../support/client.ts";
import { closingAfter, type Keep } from "../support/closing.ts";
import { quantile } from "../support/statistics.ts";
import { startBareRelay, startOurRelay } from "./relays.ts";
import { Traffic } from "./traffic.ts";

const WARM_UP_MS = 4000;
/** One pair of processes can differ from the next by a fifth, for as long as it lives. */
const TRIALS = 7;
const ROUNDS = 12;
const ROUND_MS = 250;

const next = <Value>(socket: Socket, event: string): Promise<Value> =>
  new Promise((resolve, reject) => socket.once(event, resolve).once("connect_error", reject));

/** With the pages' own client library, whose cost therefore counts against us. */
async function ourRoom(keep: Keep): Promise<Traffic> {
  const { url } = keep(await startOurRelay());
  const traffic = new Traffic("sent");
  const host = keep(connect(url, { role: "host", code: null }));
  host.on("command", (_phone, command) => traffic.arrive(command));
  const { code } = await next<RoomDetails>(host, "room");
  while (traffic.phones.length < limits.players) {
    const phone = keep(connect(url, { role: "phone", code }));
    await next(phone, "connect");
    traffic.phones.push((command) => phone.emit("command", command));
  }
  return traffic;
}

async function bareRoom(keep: Keep): Promise<Traffic> {
  const { url } = keep(await startBareRelay());
  const traffic = new Traffic("sent");
  const host = keep(new WebSocket(`${url}/host`));
  host.on("message", (message) => traffic.arrive(JSON.parse(String(message))));
  await once(host, "open");
  while (traffic.phones.length < limits.players) {
    const phone = keep(new WebSocket(`${url}/phone`));
    await once(phone, "open");
    traffic.phones.push((command) => phone.send(JSON.stringify(command)));
  }
  return traffic;
}

/** A full room on each relay. They take short turns, so that both meet the same noise. */
const trial = () =>
  closingAfter(async (keep) => {
    const [ours, bare] = [await ourRoom(keep), await bareRoom(keep)];
    await Promise.all([ours.run(WARM_UP_MS), bare.run(WARM_UP_MS)]);
    const ourDelays: number[] = [];
    const bareDelays: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      ourDelays.push(...(await ours.run(ROUND_MS)));
      bareDelays.push(...(await bare.run(ROUND_MS)));
    }
    const relayP50Ms = quantile(ourDelays, 0.5);
    return { relayP50Ms, relayP50Ratio: relayP50Ms / quantile(bareDelays, 0.5) };
  });

export async function measureRelayLatency() {
  const trials: Awaited<ReturnType<typeof trial>>[] = [];
  while (trials.length < TRIALS) trials.push(await trial());
  const medianOf = (key: keyof (typeof trials)[number]): number =>
    quantile(
      trials.map((figures) => figures[key]),
      0.5,
    );
  return { relayP50Ms: medianOf("relayP50Ms"), relayP50Ratio: medianOf("relayP50Ratio") };
}
