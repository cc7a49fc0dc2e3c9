import { InvalidArgumentError } from "commander";

/** Reads a regular expression from the command line. A wrong one is refused in a line, with no stack. */
export function parsePattern(text: string, flags = ""): RegExp {
  try {
    return new RegExp(text, flags);
  } catch (error) {
    throw new InvalidArgumentError((error as SyntaxError).message);
  }
}
