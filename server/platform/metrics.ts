import {
  Counter,
  collectDefaultMetrics,
  Gauge,
  Histogram,
  type Metric,
  Registry,
} from 'prom-client';

/** Close together up to 100 ms, so that a 99th percentile can be read from them. */
const BUCKETS_MS = [0.5, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 33, 40, 50, 75, 100, 250, 1000];
/** A tick is seldom late by more than these. */
const LATENESS_BUCKETS_MS = [0.25, 0.375, 0.625, 0.75, 1.25, 1.5, 1.75, 2.5, 3.5];

// These watch the whole process and cannot be stopped, so every portal in it shares one set.
const processMetrics = new Registry();
collectDefaultMetrics({ register: processMetrics });

/** What the portal measures about itself, for Prometheus. */
export class Metrics {
  readonly registry = Registry.merge([processMetrics]);
  readonly #tickLateness = this.#histogram(
    'curfew_tick_lateness_seconds',
    'How long after its time a tick began.',
    [],
    [...BUCKETS_MS, ...LATENESS_BUCKETS_MS].sort((a, b) => a - b),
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
  readonly #arenasLost = new Counter({
    name: 'curfew_arenas_lost_total',
    help: 'Arenas whose process or node died under them.',
    registers: [this.registry],
  });
  readonly #requestDuration = this.#histogram(
    'curfew_request_duration_seconds',
    'How long a request took, by the pattern of its route.',
    ['method', 'route', 'status'],
  );

  constructor() {
    const name = 'process_cpu_seconds_total';
    const portals = this.#takeOver(name);
    const arenas = this.#arenaCpu;
    new Counter({
      name,
      help: 'User and system CPU time of the portal and its arena processes.',
      registers: [this.registry],
      async collect() {
        const seconds = (await portals()) + (await currentValue(arenas));
        this.reset();
        this.inc(seconds);
      },
    });
  }

  /** `read` is called only when the metrics are asked for. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      async collect() {
        this.set(await read());
      },
    });
  }

  /** A gauge for each value of one label. */
  gauges(name: string, help: string, label: string, read: () => [string, number][]): void {
    new Gauge({
      name,
      help,
      labelNames: [label],
      registers: [this.registry],
      collect() {
        this.reset();
        for (const [value, figure] of read()) this.inc({ [label]: value }, figure);
      },
    });
  }

  arenasLost(count: number): void {
    this.#arenasLost.inc(count);
  }

  ticked(lateMs: number, tookMs: number): void {
    this.#tickLateness.observe(lateMs / 1000);
    this.#tickDuration.observe(tookMs / 1000);
  }

  arenaCpuUsed(seconds: number): void {
    this.#arenaCpu.inc(seconds);
  }

  countArenaMemory(read: (figure: 'residentBytes' | 'heapBytes') => number): void {
    this.gauge('curfew_arena_resident_memory_bytes', 'Memory of the arena processes.', () =>
      read('residentBytes'),
    );
    for (const [name, what, figure] of [
      ['process_resident_memory_bytes', 'Memory', 'residentBytes'],
      ['nodejs_heap_size_used_bytes', 'Used heap', 'heapBytes'],
    ] as const) {
      const portals = this.#takeOver(name);
      const help = `${what} of the portal and its arena processes.`;
      this.gauge(name, help, async () => (await portals()) + read(figure));
    }
  }

  answered(labels: { method: string; route: string; status: string }, tookMs: number): void {
    this.#requestDuration.observe(labels, tookMs / 1000);
  }

  /**
   * Frees the name of a default metric, and returns what reads it. A host watches these to learn
   * what the whole arcade costs, so they must not leave out the arena processes.
   */
  #takeOver(name: string): () => Promise<number> {
    const metric = processMetrics.getSingleMetric(name);
    if (!metric) throw new Error(`There is no default metric named ${name}`);
    this.registry.removeSingleMetric(name);
    return () => currentValue(metric);
  }

  #histogram(
    name: string,
    help: string,
    labelNames: string[] = [],
    bucketsMs = BUCKETS_MS,
  ): Histogram {
    const buckets = bucketsMs.map((ms) => ms / 1000);
    return new Histogram({ name, help, labelNames, buckets, registers: [this.registry] });
  }
}

async function currentValue(metric: Metric): Promise<number> {
  return (await metric.get()).values[0]?.value ?? 0;
}
