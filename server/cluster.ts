import { createAdapter } from "@socket.io/redis-adapter";
import { createClient } from "redis";
import type { Directory } from "./directory.ts";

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

const CLAIM = `
  local host = redis.call("GET", KEYS[1])
  if host and host ~= ARGV[1] then return 0 end
  redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
  return 1`;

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

  try {
    await Promise.all([publisher.connect(), subscriber.connect()]);
    await publisher.ping();
  } catch (error) {
    close();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(
      `Redis at ${host} cannot be used (${message || code}). Start it, correct --redis, or leave it out.`,
    );
  }
  hasWorked = true;

  let isLost = false;
  let refilledAt = 0;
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

  // The adapter never awaits these, so a refusal would end the process. A command is stale by then anyway.
  const publish = publisher.publish.bind(publisher);
  Object.assign(publisher, { publish: (channel: string, message: Buffer) => publish(channel, message).catch(() => 0) });

  const keyFor = (code: string): string => `silkparty:room:${code}`;
  return {
    // Channels are shared by all of a Redis's databases, and the directory is not.
    adapter: createAdapter(publisher, subscriber, { key: `silkparty:${Number(pathname.slice(1))}` }),
    directory: {
      async hostOf(code) {
        const host = await publisher.get(keyFor(code));
        if (host === null && performance.now() < refilledAt) throw new Error("The directory is not whole yet");
        return host;
      },
      claim: async (code, hostId, forMs) =>
        (await publisher.eval(CLAIM, { keys: [keyFor(code)], arguments: [hostId, String(forMs)] })) === 1,
    },
    get isReady() {
      return publisher.isReady && subscriber.isReady;
    },
    close,
  };
}
