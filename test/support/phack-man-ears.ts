import { Hearing } from '../../static/phack-man/sound/hearing.ts';

/** What a janitor standing at 0, 0 hears of these events, each `after` so many seconds. */
export function voicesIn(events) {
  const hearing = new Hearing();
  return events.flatMap(({ after = 0, ...event }) => {
    const voice = hearing.voiceOf(event, { x: 0, y: 0 }, after);
    return voice ? [(output) => voice({ ...output, at: output.at + after })] : [];
  });
}
