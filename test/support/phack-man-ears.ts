import { Mixer } from '../../static/phack-man/sound/events.ts';

/** What a janitor standing at 0, 0 hears of these events, each `after` so many seconds. */
export function voicesIn(events) {
  const mixer = new Mixer();
  return events.flatMap(({ after = 0, ...event }) => {
    const voice = mixer.voiceOf({ amount: 2, ...event }, { x: 0, y: 0 }, after);
    return voice ? [(output) => voice({ ...output, at: output.at + after })] : [];
  });
}
