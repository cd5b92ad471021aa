import { expect, onTestFinished } from 'vitest';

/** Keeps log entries out of the terminal, and fails a test that ends without having read them. */
export function capturedLog() {
  const entries = [];
  onTestFinished(() => {
    expect(entries, 'Logged, but not read with portal.takeLog()').toEqual([]);
  });
  return {
    write: (entry) => void entries.push(entry),
    take: () => entries.splice(0).join('\n'),
  };
}
