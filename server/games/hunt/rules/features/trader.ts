/** A visitor who calls once, and swaps a gift for a lesser treasure that is not on the list. */
import { z } from 'zod';
import { done, type Response } from '../actions/action.ts';
import { type Feature, settingsOf } from '../feature.ts';
import { type Item, lookUp, missing } from '../house/content.ts';
import { line, linesSchema, wording } from '../house/lines.ts';
import { characterSchema } from '../house/things.ts';
import { moment, rangeOf, seconds, share } from '../house/tuning.ts';
import { sentence, the } from '../house/wording.ts';
import type { Game } from '../run.ts';
import { announce } from '../transcript.ts';
import { move, pointsFor } from '../world/items.ts';
import { drawMoment } from '../world/time.ts';

export const traderSettings = z.strictObject({
  character: characterSchema,
  room: z.string(),
  /** A treasure that starts nowhere. */
  gift: z.string(),
  atShareOfClock: rangeOf(share).default([0.22, 0.34]),
  staySeconds: seconds.default(120),
  lines: linesSchema({
    knock: 'Somebody is calling from the [{room}|go to {room}].',
    traderHere: 'The [{name}] is waiting here.',
    offer: '“I’ll [trade|trade] my {gift} for any smaller {treasure} that’s not on your list.”',
    tooGood: '“That’s too good,” says the {name}. “Got anything smaller?”',
    trade: 'You hand over the {item}, and the {gift} is yours.',
    traderGoes: 'The {name} tires of waiting, and goes.',
  }),
});

export const traderState = {
  knockAtMs: moment.default(0),
  trader: z.enum(['coming', 'waiting', 'gone']).default('coming'),
};

export const trader: Feature = {
  characters: (house) => ({ trader: settingsOf(house, 'trader').character }),
  supplies: (house) => [settingsOf(house, 'trader').gift],

  *check({ house, rooms, items }) {
    const { room, gift } = settingsOf(house, 'trader');
    yield* missing(rooms, room, 'features', 'trader', 'room');
    const path = ['features', 'trader', 'gift'];
    const item = items.get(gift);
    if (!item) yield* missing(items, gift, ...path);
    else if (item.start !== 'nowhere' || !item.size) {
      const fault = 'is the trader’s to give, so it must be treasure that starts nowhere';
      yield { path, message: sentence(`${the(item)} ${fault}`) };
    }
  },

  start(game) {
    const { atShareOfClock } = settingsOf(game.content.house, 'trader');
    game.run.living.knockAtMs = drawMoment(game, atShareOfClock);
  },

  tick(game) {
    const { content, run } = game;
    const { living } = run;
    const { character, room, staySeconds } = settingsOf(content.house, 'trader');
    if (run.elapsedMs < living.knockAtMs) return;
    if (living.trader === 'coming') {
      living.trader = 'waiting';
      const arrival =
        run.room === room
          ? line(game, 'traderHere', { name: character.name })
          : line(game, 'knock', { room: lookUp(content.rooms, room).name });
      announce(game, `${arrival} ${offer(game)}`, 'knock');
    }
    if (living.trader === 'waiting' && run.elapsedMs >= living.knockAtMs + staySeconds * 1000) {
      living.trader = 'gone';
      announce(game, line(game, 'traderGoes', { name: character.name }));
    }
  },

  visitors(game) {
    const { content, run } = game;
    const { room } = settingsOf(content.house, 'trader');
    if (run.living.trader !== 'waiting' || run.room !== room) return [];
    const thing = lookUp(content.characters, 'trader');
    const blanks = { name: thing.name };
    const news = offer(game);
    const isTooGood = (item: Item): boolean =>
      pointsFor(game, item) >= pointsFor(game, giftOf(game));
    const deal = {
      objection: (item: Item) => (isTooGood(item) ? wording(game, 'tooGood', blanks) : undefined),
      accept: (item: Item) => trade(game, item),
    };
    const presence = `${wording(game, 'traderHere', blanks)} ${news}`;
    return [{ kind: 'trader', thing, presence, news, deal }];
  },
};

function giftOf({ content }: Game): Item {
  return lookUp(content.items, settingsOf(content.house, 'trader').gift);
}

function offer(game: Game): string {
  return wording(game, 'offer', { gift: giftOf(game).name });
}

function trade(game: Game, item: Item): Response {
  const { run } = game;
  const gift = giftOf(game);
  move(run, item.id, 'gone');
  move(run, gift.id, 'bag');
  run.living.trader = 'gone';
  run.memory.it = [gift.id];
  const text = line(game, 'trade', { item: item.name, gift: gift.name });
  return done(`${text} (${pointsFor(game, gift)} points)`);
}
