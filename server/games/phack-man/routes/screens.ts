import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { z } from 'zod';
import { oneOf, optional, readFields, wholeNumber } from '../../../http/fields.ts';
import { isHtmx } from '../../../http/rendering.ts';
import { runPath } from '../play/run-keeper.ts';
import { DamagedRun, type PhackServices } from '../play/runs.ts';
import { endRun } from '../rules/model/score.ts';
import type { State } from '../rules/model/state.ts';
import { applyOrder } from '../rules/systems/orders.ts';
import { nextFloor, resume, stopTime } from '../rules/systems/phases.ts';
import { buyDrone, buyUpgrade, fitMod, undoUpgrade } from '../rules/systems/shop.ts';
import { DRONE_KINDS, GADGET_KINDS } from '../rules/tables/gadgets.ts';
import { GUNS, type GunKind } from '../rules/tables/guns.ts';
import { levelOf, UPGRADE_IDS } from '../rules/tables/upgrades.ts';
import { runKeyOf } from './runs.ts';
import { sceneOf } from './scenes.ts';

const MAX_COUNT = 99;

const noFields = z.object({});
const gadgetForm = z.object({ gadget: oneOf('The gadget', GADGET_KINDS) });
const gunForm = z.object({ gun: oneOf('The gun', Object.keys(GUNS) as GunKind[]) });

// `bought` and `level` say what the page showed, so that a form which arrives twice acts once.
const droneForm = z.object({
  drone: oneOf('The drone', DRONE_KINDS),
  bought: optional(wholeNumber('"bought"', 0, MAX_COUNT)),
});
const upgradeForm = z.object({
  upgrade: oneOf('The upgrade', UPGRADE_IDS),
  level: optional(wholeNumber('The level', 1, MAX_COUNT)),
});

export async function phackManScreenRoutes(
  app: FastifyInstance,
  services: PhackServices,
): Promise<void> {
  const { phackRuns } = services;

  function showScreen(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const run = phackRuns.look(runKeyOf(request));
    if (!isHtmx(request) && request.method === 'POST') return reply.goTo(runPath(run.id));
    return reply.fragment('phack-man/run/screen', sceneOf(services, request, run));
  }

  function action<Fields>(
    path: string,
    form: z.ZodType<Fields>,
    act: (state: State, fields: Fields) => unknown,
    options: RouteShorthandOptions = {},
  ): void {
    const config = { isPrivate: true, ...options.config };
    app.post(`/phack-man/runs/:id/${path}`, { ...options, config }, (request, reply) => {
      phackRuns.change(runKeyOf(request), (state) => act(state, readFields(form, request.body)));
      return showScreen(request, reply);
    });
  }

  /** A damaged run has no results screen to show. */
  function giveUpDamaged(
    error: Error,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    if (!(error instanceof DamagedRun)) throw error;
    const { playerId, id } = runKeyOf(request);
    phackRuns.shelf.dismiss(playerId, id);
    return reply.goTo('/phack-man');
  }

  app.get('/phack-man/runs/:id/screen', { config: { isPrivate: true } }, showScreen);

  const idempotent = { config: { isIdempotent: true } };
  action('pause', noFields, (state) => stopTime(state, 'paused'), idempotent);
  action('menu', noFields, (state) => stopTime(state, 'menu'), idempotent);
  action('resume', noFields, resume, idempotent);
  action('give-up', noFields, (state) => endRun(state, 'abandoned'), {
    errorHandler: giveUpDamaged,
  });
  action('next-floor', noFields, nextFloor);
  action('gadget', gadgetForm, (state, { gadget }) =>
    applyOrder(state, { kind: 'select', gadget }),
  );
  action('gun', gunForm, (state, { gun }) => fitMod(state, gun));

  action('drones', droneForm, (state, { drone, bought = Infinity }) =>
    bought < state.floor.dronesBought ? undefined : buyDrone(state, drone),
  );
  action('upgrades', upgradeForm, (state, { upgrade, level = Infinity }) =>
    level <= levelOf(state.upgrades, upgrade) ? undefined : buyUpgrade(state, upgrade),
  );
  action('upgrades/undo', upgradeForm, (state, { upgrade, level = 0 }) =>
    level > levelOf(state.upgrades, upgrade) ? undefined : undoUpgrade(state, upgrade),
  );
}
