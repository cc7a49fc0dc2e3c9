import * as v from "valibot";

/** A file's name, for messages, and what it holds. */
export interface DataFile {
  readonly file: string;
  readonly data: unknown;
}

export function failIn(file: string, place: string, fix: string): never {
  throw new Error(`${file}, at ${place}: ${fix}.`);
}

/** Each of the schema's messages should say how to put the mistake right. */
export function readDataFile<Schema extends v.GenericSchema>(
  schema: Schema,
  { file, data }: DataFile,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data);
  return parsed.success
    ? parsed.output
    : failIn(file, v.getDotPath(parsed.issues[0]) ?? "the top", parsed.issues[0].message);
}
