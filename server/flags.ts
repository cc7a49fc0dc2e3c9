import { Command, InvalidArgumentError } from "commander";
import manifest from "../package.json" with { type: "json" };

export interface Flags {
  readonly port: number;
  /** A port that was chosen is never swapped for another. */
  readonly portWasChosen: boolean;
  readonly host: string;
  readonly publicUrl: string | undefined;
  readonly open: boolean;
}

const DEFAULT_PORT = 3000;
const PORT_ADVICE = "A port is a whole number from 0 to 65535, such as 3000.";

/** Reads the command line. On a mistake, or for help, it prints and exits. */
export function readFlags(): Flags {
  const program: Command = new Command("silkparty")
    .description("Serves Silkparty: the game for a big screen, and a controller for each guest's phone.")
    .option("--port <number>", `port to listen on (default: PORT or ${DEFAULT_PORT}, or the next free one)`, parsePort)
    .option("--host <address>", "address to listen on (default: all interfaces)")
    .option(
      "--public-url <url>",
      "address to put in the QR code, if phones reach this machine by another",
      parsePublicUrl,
    )
    .option("--no-open", "do not open the host page in a browser")
    .version(manifest.version, "--version")
    .showHelpAfterError("Run with --help to see the flags.");
  const { port, host, publicUrl, open } = program
    .parse()
    .opts<{ port?: number; host?: string; publicUrl?: string; open: boolean }>();

  const fallback = process.env.PORT?.trim() || String(DEFAULT_PORT);
  if (port === undefined && !isPort(fallback)) program.error(`error: PORT is set to '${fallback}'. ${PORT_ADVICE}`);
  return {
    port: port ?? Number(fallback),
    portWasChosen: port !== undefined,
    host: host ?? "0.0.0.0",
    publicUrl,
    open,
  };
}

const isPort = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= 65_535;

function parsePort(text: string): number {
  if (!isPort(text.trim())) throw new InvalidArgumentError(PORT_ADVICE);
  return Number(text);
}

function parsePublicUrl(text: string): string {
  const withScheme = text.includes("://") ? text.trim() : `http://${text.trim()}`;
  const url = URL.canParse(withScheme) ? new URL(withScheme) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new InvalidArgumentError("Give an http or https address with no path, such as https://party.example.com.");
  }
  return url.origin;
}
