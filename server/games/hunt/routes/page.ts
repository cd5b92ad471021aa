import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { ListedSave } from '../../../../db/hunt/saves.ts';
import { optional, readFields, wholeNumber } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { template } from '../../../http/templates.ts';
import type { DailyState } from '../../../portal/daily/daily.ts';
import type { GameListing } from '../../../portal/listing.ts';
import { seedInput } from '../../../portal/seed-field.ts';
import type { Unfinished } from '../../../portal/unfinished.ts';
import { askWhichToDismiss, chosenToDismiss } from '../../../portal/unfinished-routes.ts';
import type { Scene } from '../houses/built-in.ts';
import { huntListing } from '../listing.ts';
import { type Cover, EPILOGUE, LEVELS, type Story } from '../play/house-picker.ts';
import { runPath } from '../play/run.ts';
import type { HuntServices } from '../play/services.ts';
import type { WardrobeEntry } from '../play/wardrobe.ts';
import { SLOT_COUNT } from '../rules/index.ts';

interface ShelfModel {
  game: GameListing;
  covers: Cover[];
  story: Story;
  levels: typeof LEVELS;
  seedInput: typeof seedInput;
  unfinished: Unfinished[];
  dailyState: DailyState;
  saves: ListedSave[];
  slotCount: number;
  /** Empty until the player has a costume to choose. */
  costumes: WardrobeEntry[];
}

interface StoryModel extends Story {
  number: number;
  scene: Scene;
  levels: typeof LEVELS;
}

const shelfPage = template<ShelfModel>('hunt/page');
const storyPage = template<StoryModel>('hunt/story');

const sceneChoice = z.object({ scene: optional(wholeNumber('A scene’s number', 1, EPILOGUE)) });
const saveAddress = z.object({ id: wholeNumber('A save’s number', 1, Number.MAX_SAFE_INTEGER) });

/** The shelf and the story, and what the buttons for the daily challenge and the saves post to. */
export async function huntRoutes(
  app: FastifyInstance,
  { hunts, housePicker, wardrobe }: HuntServices,
): Promise<void> {
  app.get('/hunt', ({ player }, reply) => {
    const costumes = player ? wardrobe.entriesOf(player.id) : [];
    return reply.page(shelfPage, {
      game: huntListing,
      covers: housePicker.coversFor(player),
      story: housePicker.storyFor(player),
      levels: LEVELS,
      seedInput,
      unfinished: player ? hunts.playerRuns.unfinishedFor(player.id) : [],
      dailyState: hunts.playerRuns.dailyStateOf(player),
      saves: player ? hunts.saves.listOf(player.id) : [],
      slotCount: SLOT_COUNT,
      costumes: costumes.some(({ isOwned, goal }) => isOwned && goal) ? costumes : [],
    });
  });

  app.get('/hunt/story', ({ player, query }, reply) => {
    const story = housePicker.storyFor(player);
    const { scene: number = story.reached } = readFields(sceneChoice, query);
    const scene = housePicker.scene(story, number);
    return reply.page(storyPage, { ...story, number, scene, levels: LEVELS });
  });

  const starting = { errorHandler: askWhichToDismiss, config: { startsGame: true } };
  const loading = { errorHandler: askWhichToDismiss, config: { isPrivate: true } };

  app.post('/hunt/daily', starting, (request, reply) =>
    reply.goTo(
      runPath(hunts.playerRuns.enterDaily(playerOf(request).id, chosenToDismiss(request))),
    ),
  );

  app.post('/hunt/saves/:id/load', loading, (request, reply) => {
    const { id } = readFields(saveAddress, request.params);
    const runId = hunts.playerRuns.startFromSave(
      playerOf(request).id,
      id,
      chosenToDismiss(request),
    );
    return reply.goTo(runPath(runId));
  });

  app.post('/hunt/saves/:id/delete', { config: { isPrivate: true } }, (request, reply) => {
    hunts.saves.erase(playerOf(request).id, readFields(saveAddress, request.params).id);
    return reply.goTo('/hunt');
  });
}
