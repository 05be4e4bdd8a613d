import type { Monitor } from "@fcs-monitor/monitor";

/** Every value of every series. A report thins a long run, but a mids keeps its whole history. */
export class StoredTraces {
  private names: string[] | undefined;
  private first = 0;
  /** By iteration, then by chain, which R counts from 1. */
  private readonly rows: Float64Array[] = [];

  constructor(
    monitor: Monitor,
    private readonly chains: number,
  ) {
    monitor.summaries$.subscribe(({ chain, iteration, values }) => {
      if (!this.names) this.first = iteration;
      this.names ??= Object.keys(monitor.definitions);
      const row = new Float64Array(this.names.length);
      this.names.forEach((name, at) => {
        row[at] = values[name] ?? Number.NaN;
      });
      this.rows[(iteration - this.first) * chains + Number(chain) - 1] = row;
    });
  }

  axes(last: number): { series: string[]; chains: number; first: number; last: number } {
    return { series: this.names ?? [], chains: this.chains, first: this.first, last };
  }

  /** Those of the first `iterations`, with the series changing fastest and the iteration slowest. */
  values(iterations: number): Float64Array {
    const width = this.names?.length ?? 0;
    const values = new Float64Array(iterations * this.chains * width);
    this.rows.slice(0, iterations * this.chains).forEach((row, at) => {
      values.set(row, at * width);
    });
    return values;
  }
}
