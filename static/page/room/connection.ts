/** The server closes normally only after it has said why. */
const NORMAL_CLOSURE = 1000;

export function showConnection(): void {
  const setOffline = (isOffline: boolean): void =>
    void document.getElementById('room-offline')?.toggleAttribute('hidden', !isOffline);

  document.addEventListener('htmx:ws:after:connection', () => setOffline(false));
  document.addEventListener('htmx:ws:close', (event) =>
    setOffline((event as CustomEvent<{ code: number }>).detail.code !== NORMAL_CLOSURE),
  );
}
