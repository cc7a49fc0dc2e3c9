import { once } from "node:events";
import { closingAfter } from "../support/closing.ts";
import { BUILT_RELAY, startService } from "../support/service.ts";
import { quantile } from "../support/statistics.ts";
import { Crowd } from "./crowd.ts";
import { startOurRelay } from "./relays.ts";
import { FRAME_MS } from "./traffic.ts";

const WARM_UP = { rooms: 8, ms: 2000 };
const TRIALS = 3;
const TRIAL_MS = 1500;
/** The search ends when the rooms that were carried are within this share of those that were not. */
const PRECISION = 0.1;
const ROOMS_WEIGHED = 200;

/** The most rooms whose p99 stays within a frame, with every phone at 60 Hz. It doubles them, and then bisects. */
export const measureRelayRooms = () =>
  closingAfter(async (keep) => {
    const crowd = keep(new Crowd(keep(await startOurRelay()).url));
    const carries = async (rooms: number): Promise<boolean> => {
      await crowd.resize(rooms);
      const p99s: number[] = [];
      while (p99s.length < TRIALS) p99s.push(quantile(await crowd.traffic.run(TRIAL_MS), 0.99));
      return quantile(p99s, 0.5) <= FRAME_MS;
    };
    await crowd.resize(WARM_UP.rooms);
    await crowd.traffic.run(WARM_UP.ms);

    let carried = 0;
    let tooMany = Infinity;
    for (let rooms = WARM_UP.rooms; tooMany - carried > Math.max(1, carried * PRECISION); ) {
      if (await carries(rooms)) carried = rooms;
      else tooMany = rooms;
      rooms = Math.min(2 * rooms, Math.floor((carried + tooMany) / 2));
    }
    return { relayRooms: carried };
  });

/** What a room adds to a relay that is already warm: its live heap and buffers, and the whole process's share. */
export const measureRoomMemory = () =>
  closingAfter(async (keep) => {
    const probe = ["--expose-gc", "--no-flush-bytecode", "--import", "./scripts/bench/memory-probe.js"];
    const { url, child } = keep(
      await startService(process.execPath, [...probe, ...BUILT_RELAY], { stdio: ["ignore", "pipe", "inherit", "ipc"] }),
    );
    const crowd = keep(new Crowd(url));
    const weigh = async (rooms: number, playMs: number): Promise<NodeJS.MemoryUsage> => {
      await crowd.resize(rooms);
      await crowd.traffic.run(playMs);
      child.send("weigh");
      const [usage] = await once(child, "message");
      return usage;
    };
    const few = await weigh(WARM_UP.rooms, WARM_UP.ms);
    const many = await weigh(WARM_UP.rooms + ROOMS_WEIGHED, 3 * FRAME_MS);
    const kbEach = (kind: keyof NodeJS.MemoryUsage): number => (many[kind] - few[kind]) / ROOMS_WEIGHED / 1000;
    return { roomKb: kbEach("heapUsed") + kbEach("external"), roomResidentKb: kbEach("rss") };
  });
