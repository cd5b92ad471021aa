import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { z } from 'zod';
import { oneOf, optional, readFields, wholeNumber } from '../../../http/fields.ts';
import { isHtmx } from '../../../http/rendering.ts';
import { askToDismiss } from '../../../portal/unfinished-routes.ts';
import type { GameServices } from '../../module.ts';
import { runPath } from '../listing.ts';
import type { Coops } from '../play/coops.ts';
import { type Races, roomCodeOf } from '../play/races.ts';
import { DamagedRun, type Runs } from '../play/runs.ts';
import { NoSuchRun, type RunKey } from '../play/stored-runs.ts';
import type { UnfinishedPhackRuns } from '../play/unfinished-runs.ts';
import type { Command } from '../rules/commands.ts';
import { ABOUT_DEVICES } from '../rules/screens/descriptions.ts';
import { DRONE_KINDS, GADGET_KINDS } from '../rules/tables/gadgets.ts';
import { GUNS, type GunKind } from '../rules/tables/guns.ts';
import { PERK_IDS } from '../rules/tables/perks.ts';
import { UPGRADE_IDS } from '../rules/tables/upgrades.ts';
import { type RunView, runPage, runScreen, runViewOf } from './run-view.ts';

const MAX_COUNT = 99;

const address = z.object({ id: z.string() });
const gadgetForm = z.object({ gadget: oneOf('The gadget', GADGET_KINDS) });
const gunForm = z.object({ gun: oneOf('The gun', Object.keys(GUNS) as GunKind[]) });
const droneForm = z.object({
  drone: oneOf('The drone', DRONE_KINDS),
  bought: optional(wholeNumber('"bought"', 0, MAX_COUNT)),
});
const perkForm = z.object({
  perk: oneOf('The perk', PERK_IDS),
  floor: optional(wholeNumber('The floor', 1, MAX_COUNT)),
});
const upgradeForm = z.object({
  upgrade: oneOf('The upgrade', UPGRADE_IDS),
  level: optional(wholeNumber('The level', 1, MAX_COUNT)),
});

const config = { isPrivate: true };
const idempotent = { config: { ...config, isIdempotent: true } };

function runKeyOf(request: FastifyRequest): RunKey {
  if (!request.player) throw new NoSuchRun();
  return { playerId: request.player.id, id: readFields(address, request.params).id };
}

interface Play {
  runs: Runs;
  unfinished: UnfinishedPhackRuns;
  races: Races;
  coops: Coops;
}

/** One run: its page, its socket, the screen over its arena, and the forms on those screens. */
export function runRoutes(
  app: FastifyInstance,
  services: GameServices,
  { runs, unfinished, races, coops }: Play,
): void {
  app.get('/phack-man/runs/:id', { config, errorHandler: offerToDismiss }, showPage);
  app.get('/phack-man/runs/:id/screen', { config }, showScreen);
  app.post('/phack-man/runs/:id/give-up', { config, errorHandler: giveUpDamaged }, giveUp);
  app.handOverSocket('/phack-man/runs/:id/socket', (request, upgrade) => {
    const key = runKeyOf(request);
    runs.requireOwner(key);
    return runs.connect(key, upgrade);
  });

  command('pause', () => ({ kind: 'pause' }), idempotent);
  command('menu', () => ({ kind: 'openMenu' }), idempotent);
  command('resume', () => ({ kind: 'resume' }), idempotent);
  command('next-floor', () => ({ kind: 'nextFloor' }));
  command('gadget', (body) => ({ kind: 'selectGadget', ...readFields(gadgetForm, body) }));
  command('gun', (body) => ({ kind: 'fitGun', ...readFields(gunForm, body) }));
  command('drones', (body) => ({ kind: 'buyDrone', ...readFields(droneForm, body) }));
  command('perk', (body) => ({ kind: 'choosePerk', ...readFields(perkForm, body) }));
  command('upgrades', (body) => ({ kind: 'buyUpgrade', ...readFields(upgradeForm, body) }));
  command('upgrades/undo', (body) => ({ kind: 'undoUpgrade', ...readFields(upgradeForm, body) }));

  function command(
    path: string,
    read: (body: unknown) => Command,
    options: RouteShorthandOptions = {},
  ): void {
    app.post(`/phack-man/runs/:id/${path}`, { config, ...options }, async (request, reply) => {
      const key = runKeyOf(request);
      // A stranger is told that there is no run, whatever is wrong with their form.
      runs.requireOwner(key);
      const order = read(request.body);
      if (order.kind !== 'pause') {
        races.requireRunning(key.id);
        coops.requireRunning(key.id);
      }
      await runs.apply(key, order);
      return showOutcome(request, reply);
    });
  }

  async function giveUp(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const key = runKeyOf(request);
    runs.requireOwner(key);
    races.requireRunning(key.id);
    if ((await runs.giveUp(key)) === 'ended') return showOutcome(request, reply);
    const code = coops.of(key.id)?.roomCode;
    return reply.goTo(code ? `/rooms/${code}` : '/phack-man');
  }

  function showOutcome(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    if (isHtmx(request)) return showScreen(request, reply);
    return reply.goTo(runPath(runKeyOf(request).id));
  }

  async function showPage(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const key = runKeyOf(request);
    const raceCode = roomCodeOf(key.id);
    const code = raceCode ?? coops.of(key.id)?.roomCode;
    const strip = code ? services.rooms.stripFor(code, key.playerId, runPath(key.id)) : undefined;
    if (raceCode && !strip) return reply.goTo(`/rooms/${encodeURIComponent(raceCode)}/play`);
    return reply.page(runPage, { ...(await viewOf(request)), strip, aboutDevices: ABOUT_DEVICES });
  }

  async function showScreen(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    return reply.fragment(runScreen, await viewOf(request));
  }

  async function viewOf(request: FastifyRequest): Promise<RunView> {
    const key = runKeyOf(request);
    const snapshot = await runs.snapshot(key);
    const coop = coops.of(key.id);
    // The last screen leads back to the party, which must know by then that the round is over.
    if (snapshot.screen.screen === 'results') coop?.catchUp();
    return runViewOf(services, request, snapshot, coop);
  }

  /** The page of a damaged run offers the one thing that can still be done with it. */
  function offerToDismiss(
    error: Error,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    if (!(error instanceof DamagedRun)) throw error;
    const { playerId, id } = runKeyOf(request);
    const run = unfinished.runsOf(playerId).find(({ runId }) => runId === id);
    if (!run) throw error;
    return askToDismiss(reply, run);
  }

  /** A damaged run has no results screen to show. */
  function giveUpDamaged(
    error: Error,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    if (!(error instanceof DamagedRun)) throw error;
    const { playerId, id } = runKeyOf(request);
    unfinished.dismiss(playerId, id);
    return reply.goTo('/phack-man');
  }
}
