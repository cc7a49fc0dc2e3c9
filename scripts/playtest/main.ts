import { modeOf } from "../../shared/modes/modes.ts";
import { playCup } from "./cup.ts";
import { IDS, readFlags } from "./flags.ts";
import { playMatch } from "./match.ts";
import { printCups, printReport } from "./report.ts";

const flags = readFlags();
const { mode } = flags;

if (flags.list) {
  console.log(
    flags.json
      ? JSON.stringify(IDS)
      : Object.entries(IDS)
          .map(([kind, ids]) => `${kind}: ${ids.join(", ")}`)
          .join("\n"),
  );
} else if (mode === "cup") run((seed) => playCup(flags, seed), printCups);
else
  run(
    (seed) => playMatch({ ...flags, mode }, seed),
    (matches, realSeconds) => printReport(matches, modeOf(mode).isCooperative, realSeconds),
  );

function run<Result extends { readonly violations: string[] }>(
  play: (seed: number) => Result,
  print: (results: readonly Result[], realSeconds: number) => void,
): void {
  const startedAt = performance.now();
  const matches: Result[] = [];
  while (matches.length < flags.matches) {
    matches.push(play(flags.seed + matches.length));
    showProgress(matches.length, flags.matches);
  }
  const violations = matches.flatMap((match) => match.violations);
  if (flags.json) console.log(JSON.stringify({ violations: violations.length, matches }));
  else print(matches, (performance.now() - startedAt) / 1000);
  for (const violation of violations) console.error(`Violation at ${violation}`);
  if (violations.length > 0) process.exitCode = 1;
}

/** On stderr, so that stdout holds only the result. A log gets ten lines at most. */
function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < total ? `\rPlayed ${done} of ${total}` : "\r\x1b[K");
  else if (done % Math.ceil(total / 10) === 0) console.error(`Played ${done} of ${total}`);
}
