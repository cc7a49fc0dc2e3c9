import { modeOf } from "../../shared/modes/modes.ts";
import { IDS, readFlags } from "./flags.ts";
import { type MatchResult, playMatch } from "./match.ts";
import { printReport } from "./report.ts";

const flags = readFlags();

if (flags.list) {
  console.log(
    flags.json
      ? JSON.stringify(IDS)
      : Object.entries(IDS)
          .map(([kind, ids]) => `${kind}: ${ids.join(", ")}`)
          .join("\n"),
  );
} else {
  const startedAt = performance.now();
  const matches: MatchResult[] = [];
  while (matches.length < flags.matches) {
    matches.push(playMatch(flags, flags.seed + matches.length));
    showProgress(matches.length, flags.matches);
  }
  const violations = matches.flatMap((match) => match.violations);
  if (flags.json) console.log(JSON.stringify({ violations: violations.length, matches }));
  else printReport(matches, modeOf(flags.mode).isCooperative, (performance.now() - startedAt) / 1000);
  for (const violation of violations) console.error(`Violation at ${violation}`);
  if (violations.length > 0) process.exitCode = 1;
}

/** On stderr, so that stdout holds only the result. A log gets ten lines at most. */
function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < total ? `\rPlayed ${done} of ${total}` : "\r\x1b[K");
  else if (done % Math.ceil(total / 10) === 0) console.error(`Played ${done} of ${total}`);
}
