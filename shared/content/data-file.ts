import * as v from "valibot";
import { type Message, msg } from "../words/message.ts";

/** The file's name is kept for its error messages. */
export interface DataFile {
  readonly file: string;
  readonly data: unknown;
}

/** What is wrong with a file, in words that a page or the build can say. */
export class DataError extends Error {
  constructor(
    readonly problem: Message,
    readonly file = "",
  ) {
    super(`${file}: ${JSON.stringify(problem)}`);
  }
}

/** A stranger's file may have a key or a word of any length. */
const QUOTED_LENGTH = 40;

export const quoted = (text: string): string =>
  text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;

export function failIn(file: string, place: string, fix: Message): never {
  throw new DataError(place === "" ? fix : msg("web.at", { place, fix }), file);
}

/** Makes a check for a schema from what finds a file's problems, or throws them. */
export const isSound =
  <File>(problemsOf: (file: File) => readonly unknown[]) =>
  (file: File): boolean => {
    try {
      return problemsOf(file).length === 0;
    } catch (error) {
      if (error instanceof DataError) return false;
      throw error;
    }
  };

/** Accepts one of these words, in upper or lower case. */
export const oneOf = <const Words extends readonly string[]>(words: Words) =>
  v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(words));

export const within = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

/** The length is checked first, so that a vast list is refused without being read. */
export const listOf = <Item extends v.GenericSchema>(item: Item, most: number, least = 0) =>
  v.pipe(v.array(v.unknown()), v.minLength(least), v.maxLength(most), v.array(item));

export function readDataFile<Schema extends v.GenericSchema>(
  schema: Schema,
  { file, data }: DataFile,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [outer] = parsed.issues;
  // Where a value may take several forms, the error is about the form that it nearly has.
  const inner = outer.issues?.find(({ path }) => path);
  const path = [outer, inner].flatMap((issue) => issue?.path ?? []);
  const issue = inner ?? outer;
  const place = path.map(({ key }) => quoted(String(key)));
  // A key that is missing is often there, in other letters.
  const holder = path[path.length - 1]?.input;
  const wanted = place[place.length - 1];
  const misspelt = Object.keys(holder ?? {}).find((key) => key !== wanted && key.trim().toLowerCase() === wanted);
  const fix = misspelt && wanted ? msg("web.misspelt", { key: quoted(misspelt), wanted }) : fixFor(issue);
  return failIn(file, place.join("."), fix);
}

const KINDS: Readonly<Record<string, string>> = { string: "text", number: "number", array: "list" };

function fixFor(issue: v.GenericIssue): Message {
  const { type, input, expected, received, requirement } = issue;
  const limit = Number(requirement);
  if (type === "strict_object" && expected === "never") return msg("web.unknown-key", { key: quoted(received) });
  if (type === "strict_tuple" || type === "union") return msg("web.wrong-kind", { kind: "point" });
  if (input === undefined) return msg("web.missing");
  if (type === "picklist") {
    const known = (expected ?? "").replace(/["()]/g, "").replaceAll(" | ", ", ");
    return msg("web.unknown-word", { word: quoted(received), known });
  }
  if (type === "min_value") return msg("web.too-low", { least: limit });
  if (type === "gt_value") return msg("web.not-above", { least: limit });
  if (type === "max_value") return msg("web.too-high", { most: limit });
  if (type === "min_length") return msg("web.too-few", { least: limit });
  if (type === "max_length" && typeof input === "string") return msg("web.too-long", { most: limit });
  if (type === "max_length" || type === "max_entries") return msg("web.too-many", { most: limit });
  return msg("web.wrong-kind", { kind: KINDS[type] ?? "object" });
}
