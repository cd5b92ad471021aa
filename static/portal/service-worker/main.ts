/**
 * Keeps a release's assets and its offline page, and nothing else. Every page comes from the
 * network. Posts, sockets and scripts' own requests are left to the browser.
 */

/** Written above this script by server/portal/app-routes.ts. */
declare const RELEASE: { id: string; offlinePath: string; offlineAssets: string[] };

// TypeScript's types for workers cannot be loaded beside those for pages.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends ExtendableEvent {
  request: Request;
  preloadResponse: Promise<Response | undefined>;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

const CACHE_PREFIX = 'curfew-';
const cacheName = CACHE_PREFIX + RELEASE.id;
/** What a proxy says when the arcade behind it is down. The arcade itself says neither. */
const GATEWAY_ERRORS = [502, 504];

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll([RELEASE.offlinePath, ...RELEASE.offlineAssets]);
  // Open pages can change workers safely, since an asset's address never changes its meaning.
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== cacheName) await caches.delete(name);
  }
  // A page is then asked for at once, without waiting for this worker to wake.
  await self.registration.navigationPreload.enable();
  await self.clients.claim();
}

/** Storage that fails must not take the arcade with it. */
function cached(request: RequestInfo): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

async function page({ request, preloadResponse }: FetchEvent): Promise<Response> {
  const response = await preloadResponse
    .then((preloaded) => preloaded ?? fetch(request))
    .catch(() => Response.error());
  const isUnreachable = response.type === 'error' || GATEWAY_ERRORS.includes(response.status);
  return (isUnreachable && (await cached(RELEASE.offlinePath))) || response;
}

async function asset(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const kept = await cached(request);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.status === 200 && response.headers.get('cache-control')?.includes('immutable')) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(request, copy)));
  }
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET') return;
  if (mode === 'navigate') event.respondWith(page(event));
  else if (url.startsWith(`${origin}/assets/`)) event.respondWith(asset(event));
});

export {};
