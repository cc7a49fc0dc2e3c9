import { readFileSync, statSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { catalogue } from "../../shared/content/catalogue.ts";
import { DataError } from "../../shared/content/data-file.ts";
import { PERSONAS } from "../../shared/modes/feast/bot/personas.ts";
import { MINIGAME_IDS, MODE_IDS, modeOf } from "../../shared/modes/modes.ts";
import { GAME_IDS, type GameId, ROUNDS } from "../../shared/party/games.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { type PlayableWeb, toPlay } from "../../shared/webs/document.ts";
import { MOST_BYTES, TOO_LARGE, websIn } from "../../shared/webs/files.ts";
import { inEnglish } from "../support/english.ts";
import type { MatchOptions } from "./match.ts";
import { pilotIds } from "./pilots.ts";

export interface Flags extends Omit<MatchOptions, "mode"> {
  readonly mode: GameId;
  readonly rounds?: number;
  readonly matches: number;
  readonly seed: number;
  readonly list?: true;
  readonly json?: true;
}

export const IDS = {
  modes: MODE_IDS,
  minigames: MINIGAME_IDS,
  arenas: [...catalogue.arenas.keys()],
  species: [...catalogue.species.keys()],
  silks: [...catalogue.silks.keys()],
  personas: PERSONAS.map(({ id }) => id),
};

type Parse<T> = (text: string) => T;

const oneOf =
  (valid: readonly string[]): Parse<string> =>
  (text) => {
    const id = text
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, "-");
    if (!valid.includes(id)) throw new InvalidArgumentError(`'${text}' is not one of: ${valid.join(", ")}.`);
    return id;
  };

const whole =
  (low: number, high: number): Parse<number> =>
  (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (!(value >= low && value <= high))
      throw new InvalidArgumentError(`'${text}' is not a whole number from ${low} to ${high}.`);
    return value;
  };

const listOf =
  <T>(parse: Parse<T>): Parse<T[]> =>
  (text) =>
    text.replace(/,\s*$/, "").split(",").map(parse);

function parseLineUp(text: string): string[] {
  const ids = listOf(oneOf([...IDS.species, "all"]))(text);
  return ids.includes("all") ? IDS.species : [...new Set(ids)];
}

function readWeb(path: string): PlayableWeb {
  try {
    if (statSync(path).size > MOST_BYTES) throw new DataError(TOO_LARGE);
    const [read, another] = websIn(new TextDecoder().decode(readFileSync(path)));
    if (!read || another) throw new Error("It holds several webs. Give a file of one.");
    return toPlay(read());
  } catch (error) {
    throw new InvalidArgumentError(error instanceof DataError ? inEnglish(error.problem) : (error as Error).message);
  }
}

export function readFlags(): Flags {
  const program: Command = new Command("playtest")
    .description("Plays whole matches with bots, and checks the web's invariants.")
    .option("--mode <id>", GAME_IDS.join(", "), oneOf(GAME_IDS), "feast")
    .option("--rounds <n>", `in a Cup (default: ${ROUNDS.usual})`, whole(ROUNDS.fewest, ROUNDS.most))
    .option("--arena <id>", IDS.arenas.join(", "), oneOf(IDS.arenas), "windowsill")
    .option("--level <n>", "for modes that have levels (default: each in turn)", whole(1, 99))
    .option("--web <file>", "a drawn web or level, which sets the mode and the arena", readWeb)
    .option("--cast <ids>", "species, such as larva,flea, or all (default: drawn for each match)", parseLineUp)
    .option("--players <n>", `seats: up to ${limits.players}, or ${limits.guests} in a Cup`, whole(1, limits.guests), 4)
    .option("--matches <n>", "how many to play", whole(1, 100_000), 10)
    .option("--seed <n>", "match i uses seed + i", whole(0, 2 ** 31 - 1), 1)
    .option(
      "--skill <ids>",
      `for each seat, repeating: ${pilotIds(IDS.modes).join(", ")}`,
      listOf(oneOf(pilotIds(IDS.modes))),
      ["normal"],
    )
    .option("--persona <ids>", "for each seat, repeating (default: all, in rotation)", listOf(oneOf(IDS.personas)))
    .option(
      "--lag <ms>",
      "for each seat, repeating: how late it sees the screen; turns on casting",
      listOf(whole(0, 5000)),
    )
    .addOption(
      new Option("--remote <ms>", "for each seat, repeating: how late its own screen is, which the game forgives")
        .argParser(listOf(whole(0, 5000)))
        .conflicts("lag"),
    )
    .option(
      "--assist <yes,no>",
      "for each seat, repeating",
      listOf((text) => oneOf(["yes", "no"])(text) === "yes"),
    )
    .option("--list", "list the ids")
    .option("--json", "print JSON")
    .showHelpAfterError();
  const flags = program.parse().opts<Flags>();
  const { web } = flags;
  if (web && program.getOptionValueSource("mode") === "cli" && flags.mode !== web.mode)
    program.error(`error: that web is for ${web.mode}, not ${flags.mode}. Leave out --mode.`);
  if (web) Object.assign(flags, { mode: web.mode });
  if (web?.mode === "feast" && web.arena && program.getOptionValueSource("arena") !== "cli")
    Object.assign(flags, { arena: web.arena });
  const modes = flags.mode === "cup" ? [] : [flags.mode];
  if (flags.mode !== "cup" && flags.players > limits.players)
    program.error(`error: only a Cup has ${flags.players} players. Use a whole number from 1 to ${limits.players}.`);
  if (flags.mode !== "cup" && flags.rounds) program.error(`error: ${flags.mode} has no rounds. Add --mode cup.`);
  const levels = Math.max(1, ...modes.map((mode) => modeOf(mode).playtest?.levels ?? 1));
  if ((flags.level ?? 1) > levels)
    program.error(`error: ${flags.mode} has no level ${flags.level}. Use a whole number from 1 to ${levels}.`);
  const pilots = pilotIds(modes);
  const stranger = flags.skill.find((skill) => !pilots.includes(skill));
  if (stranger) program.error(`error: in ${flags.mode}, '${stranger}' is not one of: ${pilots.join(", ")}.`);
  return flags;
}
