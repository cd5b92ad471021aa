/** Where faults that have no request to answer are reported. */
export interface Log {
  error(error: unknown, message?: string): void;
}
