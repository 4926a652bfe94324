import type { SimOptions } from './options.ts';
import type { Report, Totals } from './series.ts';

function row({ count, wins, losses, unfinished, steps, hits, ms }: Totals): Record<string, number> {
  return { games: count, wins, losses, unfinished, steps, hits, ms: Math.round(ms) };
}

export function printReport(report: Report, { json }: SimOptions): void {
  if (json) {
    console.log(
      JSON.stringify(report, (key, value: unknown) =>
        key === 'ms' ? Number(Number(value).toFixed(3)) : value,
      ),
    );
    return;
  }
  const groups = Object.entries(report.groups).map(([name, totals]) => [name, row(totals)]);
  console.table({ ...Object.fromEntries(groups), all: row(report) });
  const pace = Math.round((1000 * report.steps) / report.ms);
  console.log(`${pace} steps a second, ${report.reloads} reloads, hash ${report.hash}`);
}
