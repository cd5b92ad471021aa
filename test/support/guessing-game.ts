import { z } from 'zod';
import { readFields, trueOrFalse, wholeNumber } from '../../server/http/fields.ts';
import { playerOf } from '../../server/http/player-cookie.ts';
import { template } from '../../server/http/templates.ts';
import { USUAL_WORDS } from '../../server/party/activity.ts';
import { LOBBY } from '../../server/party/session.ts';

const guessForm = z.object({ number: wholeNumber('A guess', 1, 9) });

const asFragment = (html) => ({ key: html, render: () => html });

/** Everyone guesses once, and the nearest to the host's number wins. */
function startSession({ players }, { target, ownPage }, room, saved = []) {
  const guesses = new Map(saved);
  const missBy = ({ id }) => (guesses.has(id) ? Math.abs(guesses.get(id) - target) : 99);
  const heard = [];

  function endNow() {
    room.finished(
      players.map((one) => ({
        memberId: one.id,
        placing: missBy(one),
        facts: { miss: missBy(one) },
      })),
    );
    if (ownPage) room.ended();
  }

  function attendanceChanged() {
    const isSettled = (player) => guesses.has(player.id) || room.isMissing(player);
    if (guesses.size > 0 && players.every(isSettled)) endNow();
  }

  function screen() {
    const progress = `${guesses.size} of ${players.length} have guessed`;
    return {
      id: 'guessing',
      className: 'page',
      render: () => `<h1>Pick a number</h1><p id="progress">${progress}</p>`,
      regions: { progress: asFragment(progress) },
    };
  }

  return {
    guess(member, number) {
      guesses.set(member.id, number);
      room.store();
      attendanceChanged();
    },
    /** What the room has told it. */
    heard,
    placeOf(member) {
      if (!ownPage) return { at: 'room', screen };
      return players.includes(member) ? { at: 'page', path: `/nearest/${room.code}` } : LOBBY;
    },
    progress: () =>
      players.map(({ id }) => ({
        memberId: id,
        text: guesses.has(id) ? 'Has guessed' : 'Thinking',
        share: Number(guesses.has(id)),
        isDone: guesses.has(id),
      })),
    notes: () =>
      [...guesses].map(([memberId, number]) => ({
        memberId,
        text: `Said ${number}`,
        isStuck: false,
      })),
    endNow,
    attendanceChanged,
    setPaused: (isPaused) => void heard.push(isPaused ? 'paused' : 'resumed'),
    giveTime: (member, seconds) => void heard.push(`${member.name} +${seconds}`),
    save: () => [...guesses],
    leave: (member, why) => heard.push(`${member.name} ${why}`),
    close: (why) => heard.push(why),
  };
}

/** A game for rooms, in one object. `beforeStart` may hold a start up, or refuse it. */
export function guessingGame({ beforeStart = async () => {} } = {}) {
  const sessions = [];
  const game = { id: 'nearest', title: 'Nearest Wins' };
  const activity = {
    look: { game, words: USUAL_WORDS, styles: [], scripts: [], partials: {} },
    players: () => ({ min: 2, max: 40 }),
    settings: z.object({
      target: wholeNumber('The number', 1, 9).default(5),
      ownPage: trueOrFalse('Own page').default(false),
    }),
    dials: () => [
      { name: 'target', label: 'Number', choices: [2, 5, 8].map((n) => [n, String(n)]) },
      {
        name: 'ownPage',
        label: 'Page',
        choices: [
          [false, 'The room’s'],
          [true, 'Its own'],
        ],
      },
    ],
    briefing: () => ({
      title: game.title,
      picture: 'portal/art/brand/poster.svg',
      rules: ['Guess.'],
    }),
    readyMade: { short: [{ target: '2' }], long: [{ target: '2' }, { target: '8' }] },
    facts: [
      { name: 'miss', label: 'Missed by', award: { title: 'Wild guess', one: 'off', many: 'off' } },
    ],
    actions: {
      guess: {
        act: (session, member, form) => session.guess(member, readFields(guessForm, form).number),
        news: 'Guessed.',
      },
    },
    resume: async (lineUp, settings, room, saved) => startSession(lineUp, settings, room, saved),
    async start(lineUp, settings, room) {
      await beforeStart();
      sessions.push(startSession(lineUp, settings, room));
      return sessions.at(-1);
    },
  };

  const create = ({ rooms, templates }) => ({
    listing: {
      ...game,
      poster: {
        pitch: 'Guess the number.',
        players: '2 to 40 players',
        play: { action: '/nearest/rooms' },
        withFriends: '/nearest/rooms',
      },
      boards: [{ id: 'wins', title: 'Wins', about: 'Wins.', unit: 'Wins', tally: 'total' }],
      achievements: [],
    },
    activity,
    async routes(app) {
      app.get('/nearest/:code', ({ params, player, url }, reply) => {
        const strip = rooms.stripFor(params.code, player.id, url);
        return reply.page(template('portal/layout'), {
          body: templates.render(template('party/strip'), { strip }),
          styles: ['party/strip.css'],
          scripts: ['party/strip/main.ts'],
        });
      });
      app.post('/nearest/rooms', { config: { startsGame: true } }, (request, reply) =>
        reply.goTo(`/rooms/${rooms.open(playerOf(request), activity).code}`),
      );
    },
    playerData: {},
    explainScore: () => ({ lines: [] }),
  });

  return { create, sessions };
}
