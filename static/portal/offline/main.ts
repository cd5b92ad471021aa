/** The offline page stands at the address that was asked for, so a reload carries on from there. */
const RETRY_MS = 3000;

async function reloadOnceReachable(): Promise<void> {
  const signal = AbortSignal.timeout(RETRY_MS);
  // Not /healthz, which fails on a full disk while pages still work.
  const response = await fetch('/offline', { method: 'HEAD', signal }).catch(() => undefined);
  // 401 asks for the passcode.
  if (response?.ok || response?.status === 401) location.reload();
  else setTimeout(reloadOnceReachable, RETRY_MS);
}

// At its own address it would reload for ever.
if (location.pathname !== '/offline') setTimeout(reloadOnceReachable, RETRY_MS);

export {};
