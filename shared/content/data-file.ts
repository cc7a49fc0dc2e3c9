import * as v from "valibot";

/** The file's name is kept for its error messages. */
export interface DataFile {
  readonly file: string;
  readonly data: unknown;
}

export function failIn(file: string, place: string, fix: string): never {
  throw new Error(`${file}, at ${place}: ${fix}.`);
}

/** Accepts one of these words, in upper or lower case. */
export const oneOf = <const Words extends readonly string[]>(words: Words) => {
  const fix = `Use one of: ${words.join(", ")}`;
  return v.pipe(v.string(fix), v.trim(), v.toLowerCase(), v.picklist(words, fix));
};

/** Each of the schema's messages should say how to put the mistake right. This adds what is wrong, and where. */
export function readDataFile<Schema extends v.GenericSchema>(
  schema: Schema,
  { file, data }: DataFile,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return parsed.output;
  // A misspelt key is also a missing one, and the spelling is what is really wrong.
  const outer = parsed.issues.find(isUnknownKey) ?? parsed.issues[0];
  // Where a value may take several forms, the error is about the form that it nearly has.
  const inner = outer.issues?.find(({ path }) => path);
  const place = [outer, inner].flatMap((issue) => issue?.path ?? []).map(({ key }) => key);
  const issue = inner ?? outer;
  return failIn(file, place.join(".") || "the top", [...faultIn(issue), issue.message].join(". "));
}

const isUnknownKey = ({ type, expected }: v.GenericIssue): boolean => type === "strict_object" && expected === "never";

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  Array: "a list",
  Object: "an object",
};

function faultIn(issue: v.GenericIssue): string[] {
  const { kind, type, input, expected, received } = issue;
  if (isUnknownKey(issue)) return [`There is no such key as ${received}`];
  if (kind !== "schema" || expected === "never") return [];
  if (input === undefined) return ["It is missing"];
  if (type === "picklist") return [`${received} is not known`];
  const wanted = KINDS[expected ?? ""];
  if (!wanted || input === null) return [`It cannot be ${KINDS[received] ?? received}`];
  return [
    typeof input === "object"
      ? `It is ${KINDS[Array.isArray(input) ? "Array" : "Object"]}, not ${wanted}`
      : `${received} is ${KINDS[typeof input]}, not ${wanted}`,
  ];
}
