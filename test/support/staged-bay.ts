import { build } from 'esbuild';
import { phackMan } from '../../server/games/phack-man/rules/game.ts';
import { paths } from '../../server/platform/paths.ts';
import { openPage, visitAs } from './browser.ts';
import { startPortal } from './portal.ts';

/** Stands in for the island's script: the real scene, with no socket. */
const PUPPET = `
  import { createScene } from './static/phack-man/scene/scene.ts';
  window.scene = createScene(document.querySelector('phack-man-arena'));`;

/** A run's page that shows whatever state a test hands it. */
export async function stageBay(options = {}) {
  const portal = await startPortal();
  const page = await openPage(portal, options);
  const { outputFiles } = await build({
    stdin: { contents: PUPPET, resolveDir: paths.root },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const serve = (url, body) =>
    page.route(url, (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await serve('**/assets/phack-man/main-*.js', '');
  await serve('**/puppet.js', outputFiles[0].text);

  const visitor = portal.visitor();
  const { location } = await visitor.post('/phack-man/runs', {});
  await visitAs(page, visitor, location);
  await page.addScriptTag({ url: '/puppet.js', type: 'module' });
  await page.waitForFunction(() => window.scene);

  return {
    page,
    /** Lets the camera settle on a state's view, then holds its events `atMs` into their effects. */
    show: (state, { cursor, settleMs = 5000, atMs = 120, ...changes } = {}) =>
      page.evaluate(
        ([json, cursor, settleMs, atMs]) => {
          const view = JSON.parse(json);
          const effects = () => document.getAnimations().filter((a) => a.constructor === Animation);
          for (const held of effects()) held.cancel();
          window.stagedMs ??= performance.now();
          performance.now = () => window.stagedMs;
          window.scene.showCursor(cursor);
          window.drawAfter = (ms) => {
            window.stagedMs += ms;
            window.scene.draw(view);
          };
          window.drawAfter(settleMs);
          window.drawAfter(settleMs);
          for (const event of view.events) window.scene.show(event);
          window.drawAfter(atMs);
          for (const effect of effects()) {
            effect.pause();
            effect.currentTime = atMs;
          }
        },
        [JSON.stringify({ ...phackMan.viewFor(state, 0), ...changes }), cursor, settleMs, atMs],
      ),
    setMode: (mode, on = true) =>
      page.evaluate(
        ([mode, on]) => document.documentElement.toggleAttribute(`data-${mode}`, on),
        [mode, on],
      ),
  };
}
