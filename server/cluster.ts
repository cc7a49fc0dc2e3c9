import { createServer } from "node:http";
import { createAdapter } from "@socket.io/redis-adapter";
import { createClient } from "redis";
import { Server } from "socket.io";
import type { Claim, Directory } from "./directory.ts";

/** What several relays share. */
export interface Cluster {
  readonly adapter: ReturnType<typeof createAdapter>;
  readonly directory: Directory;
  readonly isReady: boolean;
  close(): void;
}

const RETRY_MS = 300;
/** A Redis that is silent for this long is treated as gone, even if its connection stays open. */
const PATIENCE_MS = 3000;
const PINGS_IN_PATIENCE = 3;
/** A Redis that has restarted is empty until each host's relay has claimed its code again. */
const REFILL_MS = 10_000;
const MAX_QUEUED_COMMANDS = 20_000;
const RIGHTS = "~silkparty:* allchannels +@all -@dangerous";

/** The second key lists the codes of one length, each scored by when it expires. */
const CLAIM = `
  local code, hostId, forMs, mostOfLength = unpack(ARGV)
  local holder = redis.call("GET", KEYS[1])
  if holder and holder ~= hostId then return "taken" end
  local time = redis.call("TIME")
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  redis.call("ZREMRANGEBYSCORE", KEYS[2], 0, now - 1)
  if not holder and redis.call("ZCARD", KEYS[2]) >= tonumber(mostOfLength) then return "crowded" end
  redis.call("SET", KEYS[1], hostId, "PX", forMs)
  redis.call("ZADD", KEYS[2], now + forMs, code)
  return "granted"`;

/** Fails, saying what to do, if Redis cannot be used now. Once it has worked, it is retried for ever. */
export async function joinCluster(url: string, report: (news: string) => void): Promise<Cluster> {
  // Never the whole address, which may hold a password.
  const { host, pathname } = new URL(url);
  let hasWorked = false;
  const open = (disableOfflineQueue: boolean) =>
    createClient({
      url,
      disableOfflineQueue,
      commandsQueueMaxLength: MAX_QUEUED_COMMANDS,
      pingInterval: PATIENCE_MS / PINGS_IN_PATIENCE,
      socket: {
        connectTimeout: PATIENCE_MS,
        socketTimeout: PATIENCE_MS,
        reconnectStrategy: (_retries, cause) => (hasWorked ? RETRY_MS : cause),
      },
    }).on("error", () => {});
  const [publisher, subscriber] = [open(true), open(false)];
  let watchdog: NodeJS.Timeout | undefined;
  const close = (): void => {
    clearInterval(watchdog);
    for (const client of [publisher, subscriber]) if (client.isOpen) client.destroy();
  };

  // Channels are shared by all of a Redis's databases, and the directory is not.
  const key = `silkparty:${Number(pathname.slice(1))}`;
  const adapterThat = (onCommand: (reply: Promise<unknown>) => void): Cluster["adapter"] =>
    createAdapter(watched(publisher, onCommand), watched(subscriber, onCommand), { key });

  let refilledAt = 0;
  const keyFor = (code: string): string => `silkparty:room:${code}`;
  const directory: Directory = {
    async hostOf(code) {
      const holder = await publisher.get(keyFor(code));
      if (holder === null && performance.now() < refilledAt) throw new Error("The directory is not whole yet");
      return holder;
    },
    claim: (code, hostId, forMs, mostOfLength) =>
      publisher.eval(CLAIM, {
        keys: [keyFor(code), `silkparty:codes:${code.length}`],
        arguments: [code, hostId, String(forMs), String(mostOfLength)],
      }) as Promise<Claim>,
  };

  try {
    await Promise.all([publisher.connect(), subscriber.connect()]);
    await publisher.ping();
    await directory.claim("?", "rehearsal", 1, Number.MAX_SAFE_INTEGER);
    await rehearse(adapterThat);
  } catch (error) {
    close();
    const { message, code } = error as NodeJS.ErrnoException;
    const advice = /NOPERM|can't (run|access)/.test(message)
      ? `Give its user these rights: ${RIGHTS}`
      : "Start it, correct --redis, or leave it out.";
    throw new Error(`Redis at ${host} cannot be used (${message || code}). ${advice}`);
  }
  hasWorked = true;

  let isLost = false;
  const note = (lost: boolean, news: string) => (): void => {
    if (isLost !== lost) report(news);
    isLost = lost;
  };
  const noteLoss = note(true, `Lost Redis at ${host}. Trying again.`);
  publisher.on("reconnecting", noteLoss);
  publisher.on("ready", note(false, `Redis at ${host} is back.`));

  publisher.on("ready", () => {
    refilledAt = performance.now() + REFILL_MS;
  });

  // The client's own timeout is for an idle socket, and one that is being written to is never idle.
  let unanswered = 0;
  watchdog = setInterval(() => {
    if (!publisher.isReady) unanswered = 0;
    else if (++unanswered <= PINGS_IN_PATIENCE)
      publisher.ping().then(
        () => (unanswered = 0),
        () => {},
      );
    else {
      noteLoss();
      publisher.destroy();
      publisher.connect().catch(() => {});
    }
  }, PATIENCE_MS / PINGS_IN_PATIENCE);

  return {
    // A message that could not be published is stale by the time that Redis is back.
    adapter: adapterThat((reply) => reply.catch(() => {})),
    directory,
    get isReady() {
      return publisher.isReady && subscriber.isReady;
    },
    close,
  };
}

/** The adapter awaits none of its commands, so one that failed would end the process. This hands each one over. */
function watched<Client extends object>(client: Client, onCommand: (reply: Promise<unknown>) => void): Client {
  return new Proxy(client, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return (...values: unknown[]) => {
        const result: unknown = member.apply(target, values);
        if (result instanceof Promise) onCommand(result);
        return result;
      };
    },
  });
}

/** Has a spare adapter do all that a relay's does, and rejects with the first thing that Redis refuses. */
async function rehearse(
  adapterThat: (onCommand: (reply: Promise<unknown>) => void) => Cluster["adapter"],
): Promise<void> {
  const replies: Promise<unknown>[] = [];
  const io = new Server(createServer(), { serveClient: false, adapter: adapterThat((reply) => replies.push(reply)) });
  io.to("rehearsal").emit("rehearsal");
  io.serverSideEmit("rehearsal");
  await Promise.all(replies);
  await io.close();
  await Promise.all(replies);
}
