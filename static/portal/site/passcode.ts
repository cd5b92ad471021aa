/**
 * A browser hides why a socket was refused, so this asks over HTTP. If the passcode has changed, a
 * reload asks for it and then comes back to this page.
 */
export async function reloadIfShutOut(): Promise<void> {
  const response = await fetch('/offline', { method: 'HEAD' }).catch(() => undefined);
  if (response?.status === 401) location.reload();
}
