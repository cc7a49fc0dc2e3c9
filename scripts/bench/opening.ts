import { DataError } from "../../shared/content/data-file.ts";
import { MOST_CORNERS } from "../../shared/content/webs/web-file.ts";
import { createRandom, nextRandom } from "../../shared/math/random.ts";
import { toPlay } from "../../shared/webs/document.ts";
import { MOST_BYTES, websIn } from "../../shared/webs/files.ts";
import { quantile } from "../support/statistics.ts";

const RUNS = 25;

/** Of about twice `columns` times `rows` strands. */
function grid(columns: number, rows: number): string {
  const x = (column: number): number => Math.round(100 + (1700 * column) / columns);
  const y = (row: number): number => Math.round(170 + (760 * row) / rows);
  const down = Array.from({ length: columns + 1 }, (_, column) => [
    [x(column), y(0)],
    [x(column), y(rows)],
  ]);
  const across = Array.from({ length: rows + 1 }, (_, row) => [
    [x(0), y(row)],
    [x(columns), y(row)],
  ]);
  return JSON.stringify({ lines: [...down, ...across] });
}

function timeOpening(text: string): number {
  const startedAt = performance.now();
  try {
    for (const read of websIn(text)) toPlay(read());
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
  }
  return performance.now() - startedAt;
}

/** Opening a web of 1,000 strands over one of 100, and the slowest refusal of a file that is made to be slow. */
export function measureOpening(): { webOpenGrowth: number; webRefusalMs: number } {
  const pairs = Array.from({ length: RUNS }, () => timeOpening(grid(32, 15)) / timeOpening(grid(9, 5)));
  const random = createRandom(1);
  const scribble = Array.from({ length: MOST_CORNERS }, () => [
    100 + 1700 * nextRandom(random),
    170 + 760 * nextRandom(random),
  ]);
  const numbers = `{"lines":[${"1,".repeat(MOST_BYTES / 2 - 10)}1]}`;
  const slowest = Math.max(...[JSON.stringify({ lines: [scribble] }), numbers, grid(48, 21)].map(timeOpening));
  return { webOpenGrowth: quantile(pairs, 0.5), webRefusalMs: slowest };
}
