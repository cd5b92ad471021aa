import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** Close together up to 100 ms, so that a 99th percentile can be read from them. */
const BUCKETS_MS = [0.5, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 33, 40, 50, 75, 100, 250, 1000];
const buckets = BUCKETS_MS.map((ms) => ms / 1000);

// These watch the whole process and cannot be stopped, so every portal in it shares one set.
const processMetrics = new Registry();
collectDefaultMetrics({ register: processMetrics });

/** What the portal measures about itself, for Prometheus. */
export class Metrics {
  readonly registry = Registry.merge([processMetrics]);
  readonly #tickLateness = this.#histogram(
    'curfew_tick_lateness_seconds',
    'How long after its time a tick began.',
  );
  readonly #tickDuration = this.#histogram(
    'curfew_tick_duration_seconds',
    'How long a tick took to step its arenas and build their frames.',
  );
  readonly #arenaCpu = new Counter({
    name: 'curfew_arena_cpu_seconds_total',
    help: 'User and system CPU time of the arena processes.',
    registers: [this.registry],
  });
  readonly #requestDuration = this.#histogram(
    'curfew_request_duration_seconds',
    'How long a request took, by the pattern of its route.',
    ['method', 'route', 'status'],
  );

  /** `read` is called only when the metrics are asked for. */
  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  ticked(lateMs: number, tookMs: number): void {
    this.#tickLateness.observe(lateMs / 1000);
    this.#tickDuration.observe(tookMs / 1000);
  }

  arenaCpuUsed(seconds: number): void {
    this.#arenaCpu.inc(seconds);
  }

  answered(labels: { method: string; route: string; status: string }, tookMs: number): void {
    this.#requestDuration.observe(labels, tookMs / 1000);
  }

  #histogram(name: string, help: string, labelNames: string[] = []): Histogram {
    return new Histogram({ name, help, labelNames, buckets, registers: [this.registry] });
  }
}
