import { z } from 'zod';
import { readFields, wholeNumber } from '../../server/http/fields.ts';
import { playerOf } from '../../server/http/player-cookie.ts';
import { USUAL_WORDS } from '../../server/party/activity.ts';

const guessForm = z.object({ number: wholeNumber('A guess', 1, 9) });

const asText = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const asFragment = (html) => ({ key: html, render: () => html });

/** Everyone guesses once, and the nearest to the host's number wins. */
function startSession({ players }, { target }, room) {
  const guesses = new Map();
  const missBy = (player) => Math.abs(guesses.get(player) - target);
  const placingOf = (player) => 1 + players.filter((one) => missBy(one) < missBy(player)).length;
  const heard = [];

  function guess(member, number) {
    guesses.set(member, number);
    if (!players.every((player) => guesses.has(player))) return room.changed();
    room.finished(players.map((player) => ({ seat: player.seat, placing: placingOf(player) })));
  }

  return {
    guess,
    /** What the room has told it. */
    heard,
    screenFor() {
      const progress = `${guesses.size} of ${players.length} have guessed`;
      return {
        id: 'guessing',
        className: 'page',
        render: () => `<h1>Pick a number</h1><p id="progress">${progress}</p>`,
        regions: { progress: asFragment(progress) },
      };
    },
    hasQuit: () => false,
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
    seats: { min: 2, max: 6 },
    settings: z.object({ target: wholeNumber('The number', 1, 9).default(5) }),
    dials: [{ name: 'target', label: 'Number', choices: [2, 5, 8].map((n) => [n, String(n)]) }],
    actions: {
      guess: {
        act: (session, member, form) => session.guess(member, readFields(guessForm, form).number),
        news: 'Guessed.',
      },
    },
    seating(seats) {
      const rows = seats.map(
        ({ person, state }) => `<li>${asText(person?.name ?? '')} ${state}</li>`,
      );
      return {
        render: () => `<ol id="seats">${rows.join('')}</ol>`,
        regions: { seats: asFragment(rows.join('')) },
      };
    },
    async start(lineUp, settings, room) {
      await beforeStart();
      sessions.push(startSession(lineUp, settings, room));
      return sessions.at(-1);
    },
  };

  const create = ({ rooms }) => ({
    listing: {
      ...game,
      poster: {
        pitch: 'Guess the number.',
        players: '2 to 6 players',
        play: { action: '/nearest/rooms' },
        withFriends: '/nearest/rooms',
      },
      boards: [{ id: 'wins', title: 'Wins', about: 'Wins.', unit: 'Wins', tally: 'total' }],
      achievements: [],
    },
    activity,
    async routes(app) {
      app.post('/nearest/rooms', { config: { startsGame: true } }, (request, reply) =>
        reply.goTo(`/rooms/${rooms.open(playerOf(request), activity).code}`),
      );
    },
    playerData: {},
    explainScore: () => ({ lines: [] }),
  });

  return { create, sessions };
}
