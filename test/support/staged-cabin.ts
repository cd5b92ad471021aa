import { build } from 'esbuild';
import { lightsOut } from '../../server/games/lights-out/rules/game.ts';
import { paths } from '../../server/platform/paths.ts';
import { playing } from '../lights-out/rules/support.ts';
import { openPage, visitAs } from './browser.ts';
import { openRoom } from './rooms.ts';

/** Stands in for the island's script: the real scene and HUD, with no socket. */
const PUPPET = `
  import { createHud } from './static/lights-out/hud.ts';
  import { createScene } from './static/lights-out/scene/scene.ts';
  const root = document.querySelector('lights-out-arena');
  const [scene, hud] = [createScene(root), createHud(root)];
  window.stage = (view) => {
    scene.draw(view);
    hud.update(view);
    for (const event of view.events) scene.show(event);
  };`;

export const figure = (seat, x, y, more = {}) => ({
  ...{ seat, x, y, aim: 0, light: 'off', hasPillow: true, invincible: false, alertness: 'awake' },
  ...more,
});

/** The first player's view of a quiet, dark match of four, with changes. `me` is merged. */
function viewWith(changes = {}) {
  const view = lightsOut.viewFor(playing({ seats: [0, 1, 2, 3] }).state, 0);
  const me = changes.me === null ? undefined : { ...view.me, ...changes.me };
  return { ...view, events: [], ...changes, me };
}

/** A match's page that shows whatever view a test hands it. */
export async function stageCabin(options = {}) {
  const { portal, path, people, start } = await openRoom(['Ada', 'Ben', 'Cleo', 'Dev']);
  const page = await openPage(portal, options);
  const { outputFiles } = await build({
    stdin: { contents: PUPPET, resolveDir: paths.root },
    bundle: true,
    format: 'esm',
    write: false,
  });
  await page.route('**/assets/lights-out/main-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: outputFiles[0].text }),
  );
  await start();
  await visitAs(page, people[0], path);

  return {
    page,
    /** Holds what the view's events set going, `atMs` into it. Transitions are finished. */
    show: (changes, atMs = 50) =>
      page.evaluate(
        ([view, atMs]) => {
          for (const held of document.getAnimations()) if (!held.animationName) held.cancel();
          window.stage(view);
          for (const animation of document.getAnimations()) {
            if (animation instanceof CSSTransition) animation.finish();
            if (animation.constructor !== Animation) continue;
            animation.pause();
            animation.currentTime = atMs;
          }
        },
        [viewWith(changes), atMs],
      ),
    setMode: (mode, on = true) =>
      page.evaluate(
        ([mode, on]) => document.documentElement.toggleAttribute(`data-${mode}`, on),
        [mode, on],
      ),
  };
}
