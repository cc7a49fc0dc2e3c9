import { isIPv6 } from "node:net";
import { Command, InvalidArgumentError } from "commander";
import manifest from "../package.json" with { type: "json" };

export interface Flags {
  readonly port: number;
  /** A port that was chosen is never swapped for another. */
  readonly portWasChosen: boolean;
  readonly host: string;
  readonly publicUrl: string | undefined;
  readonly open: boolean;
  readonly redis: string | undefined;
  readonly trustProxy: boolean;
}

const DEFAULT_PORT = 3000;
const REDIS_ADVICE = "--redis takes a redis:// or rediss:// address, such as redis://localhost:6379/0.";
const PORT_ADVICE = "A port is a whole number from 0 to 65535, such as 3000.";

/** Reads the command line. On a mistake, or for help, it prints and exits. */
export function readFlags(): Flags {
  const program: Command = new Command("silkparty")
    .description("Serves Silkparty: the game for a big screen, and a controller for each guest's phone.")
    .option("--port <number>", `port to listen on (default: PORT or ${DEFAULT_PORT}, or the next free one)`, parsePort)
    .option("--host <address>", "address to listen on (default: all interfaces)")
    .option(
      "--public-url <url>",
      "address to put in the QR code, if phones reach this machine by another; a bare host gets the port",
      parsePublicUrl,
    )
    .option("--no-open", "do not open the host page in a browser")
    .option("--redis <url>", "share rooms with other relays through this Redis, such as redis://localhost:6379")
    .option("--trust-proxy", "believe X-Forwarded-For and X-Forwarded-Host; only behind a reverse proxy", false)
    .version(manifest.version, "--version")
    .showHelpAfterError("Run with --help to see the flags.");
  const { port, host, publicUrl, open, redis, trustProxy } = program
    .parse()
    .opts<{ port?: number; host?: string; publicUrl?: string; open: boolean; redis?: string; trustProxy: boolean }>();

  const fallback = process.env.PORT?.trim() || String(DEFAULT_PORT);
  if (port === undefined && !isPort(fallback)) program.error(`error: PORT is set to '${fallback}'. ${PORT_ADVICE}`);
  const redisUrl = redis === undefined ? undefined : urlFrom(redis, "redis");
  // Not as a parser of Commander's, whose message would repeat the password.
  if (redisUrl !== undefined && !isRedisUrl(redisUrl)) program.error(`error: ${REDIS_ADVICE}`);
  return {
    port: port ?? Number(fallback),
    portWasChosen: port !== undefined,
    host: host ?? "0.0.0.0",
    publicUrl,
    open,
    redis: redisUrl?.href,
    trustProxy,
  };
}

const isPort = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= 65_535;

function parsePort(text: string): number {
  if (!isPort(text.trim())) throw new InvalidArgumentError(PORT_ADVICE);
  return Number(text);
}

/** People leave the scheme out. */
function urlFrom(text: string, usualScheme: string): URL | null {
  const whole = text.includes("://") ? text.trim() : `${usualScheme}://${text.trim()}`;
  return URL.canParse(whole) ? new URL(whole) : null;
}

const isRedisUrl = (url: URL | null): boolean =>
  url !== null && url.host !== "" && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname);

/** Returns an origin, or only a host if neither scheme nor port was given. That gets the port that is listened on. */
function parsePublicUrl(typed: string): string {
  const text = isIPv6(typed.trim()) ? `[${typed.trim()}]` : typed.trim();
  const url = urlFrom(text, "http");
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new InvalidArgumentError("Give an http or https address with no path, such as https://party.example.com.");
  }
  return /:\/\/|:\d+\/?$/.test(text) ? url.origin : url.hostname;
}
