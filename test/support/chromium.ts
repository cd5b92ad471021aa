import { chromium } from 'playwright-core';
import which from 'which';

/** Not localhost, which browsers treat as secure: pages must work as they do on a LAN. */
export const HOST = 'arcade.test';

export const NO_BROWSER =
  'No browser found. Install Chromium or Chrome (on Debian: apt-get install chromium), or set CHROME_PATH.';

export const executablePath =
  process.env.CHROME_PATH ??
  ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);

const FEATURES_OFF = [
  // Every window would load its address bar as two web pages, at more cost than most tests.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  // Playwright's own, since this list replaces its list.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/** Chromium without a GPU, in which `HOST` is loopback. */
export function launchChromium() {
  if (!executablePath) throw new Error(NO_BROWSER);
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      `--disable-features=${FEATURES_OFF}`,
    ],
  });
}
