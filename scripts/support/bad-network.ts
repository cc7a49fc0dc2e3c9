import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

const UPGRADE = /^upgrade: websocket\r\n/im;

interface Link {
  isDead: boolean;
  readonly queues: { act(): unknown; readonly at: number }[][];
  cut(): void;
}

/** A loopback network that can be made bad. `target` is a port, and may be changed as a load balancer would. */
export async function openBadNetwork(target: number) {
  const links = new Set<Link>();
  const network = {
    target,
    /** Of each chunk. Order is kept, as TCP keeps it. */
    delayMs: (): number => 0,
    /** All that has gone from the server to its clients. */
    bytesDown: 0,
    isStalled: false,
    /** As a proxy may: "strip" takes the Upgrade header off a WebSocket, and "hang" never answers one. */
    webSockets: "pass",
    blocksPolling: false,
    cut() {
      for (const link of links) link.cut();
    },
    /** The connections that are open now stay open, and never carry anything again. */
    deaden() {
      for (const link of links) link.isDead = true;
    },
  };
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: network.target, host: "127.0.0.1", noDelay: true });
    const link: Link = {
      isDead: false,
      queues: [],
      cut() {
        for (const socket of [client, upstream]) socket.destroy();
        links.delete(link);
      },
    };
    links.add(link);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      const queue: Link["queues"][number] = [];
      const later = (act: () => unknown) => queue.push({ act, at: performance.now() + network.delayMs() });
      link.queues.push(queue);
      from.on("data", (chunk: Buffer) => {
        if (from === upstream) network.bytesDown += chunk.length;
        const text = from === client ? chunk.toString("latin1") : "";
        if (UPGRADE.test(text) && network.webSockets === "hang") link.isDead = true;
        if (text.includes("transport=polling") && network.blocksPolling) link.cut();
        const isStripped = UPGRADE.test(text) && network.webSockets === "strip";
        later(() => to.write(isStripped ? text.replace(UPGRADE, "") : chunk));
      });
      from.on("close", () => later(() => to.end()));
      from.on("error", () => {});
    }
  }).listen(0, "127.0.0.1");
  const pump = setInterval(() => {
    for (const link of network.isStalled ? [] : links) {
      for (const queue of link.isDead ? [] : link.queues)
        while (queue[0] && queue[0].at <= performance.now()) queue.shift()?.act();
    }
  }, 4);
  const close = (): void => {
    clearInterval(pump);
    network.cut();
    server.close();
  };
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return Object.assign(network, { port, url: `http://127.0.0.1:${port}`, close });
}
