import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { waitingBomb } from '../../../server/games/phack-man/rules/systems/placement.ts';
import { ARRIVAL_FLOORS } from '../../../server/games/phack-man/rules/tables/arrivals.ts';
import { GADGET_KINDS, GADGETS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { Sprite } from '../../arena/sprite.ts';
import { type Names, nameOf, receiverIn } from '../crew.ts';
import { isAtCrucible, whyNotLift } from './goal.ts';
import { createTutorial, type LessonName, loadFinishedLessons } from './tutorial.ts';

/** Each has its words in the template, under `data-prompt`. */
type Prompt =
  | LessonName
  | 'liftHere'
  | 'notYet'
  | 'flat'
  | 'broke'
  | 'detonate'
  | 'carry'
  | 'spill'
  | 'arrivals'
  | 'escort'
  | CrewPrompt['prompt'];

const NEWS_MS = 4000;

/** One line at a time: what the player could do here, or else a lesson. */
export function createPrompts(page: Sprite, names: Names): (view: View, elapsedMs: number) => void {
  const advice = page.part('.hud-advice');
  // Only the line that is showing is on the page.
  const script = new Sprite(advice.stamp());
  script.element.remove();
  const lines = script.parts('[data-prompt]');
  const notYet = script.part('[data-prompt="notYet"]');
  const arrivals = script.part('[data-prompt="arrivals"]');
  const subjects = script.parts('[data-subject]');
  const nextLesson = createTutorial(loadFinishedLessons(location.pathname));
  let shown: HTMLElement | undefined;
  let hasTriedLifting = false;
  let news: { prompt: Prompt; leftMs: number } | undefined;

  function choose(view: View, elapsedMs: number): Prompt | undefined {
    const lesson = nextLesson(view, news ? 0 : elapsedMs);
    if (view.phase !== 'playing' && view.phase !== 'countdown') return undefined;
    const forCrew = crewPromptIn(view, names);
    if (forCrew) {
      for (const subject of subjects) subject.text(forCrew.subject);
      return forCrew.prompt;
    }
    if (news?.prompt === 'arrivals') return news.prompt;
    // A run starts beside the Crucible. Its prompt waits until the player has moved or tried to lift it.
    if (isAtCrucible(view) && (lesson !== 'move' || hasTriedLifting))
      return whyNotLift(view) ? 'notYet' : 'liftHere';
    if (news) return news.prompt;
    return waitingBomb(view.activeGadget, view.gadgets) ? 'detonate' : lesson;
  }

  return (view, elapsedMs) => {
    news = news && news.leftMs > 0 ? { ...news, leftMs: news.leftMs - elapsedMs } : undefined;
    for (const { kind } of view.events) {
      if (kind === 'batteryFlat' && !view.me.carrying) news = { prompt: 'flat', leftMs: NEWS_MS };
      if (kind === 'go' && arrivalsOn(view.floor)) news = { prompt: 'arrivals', leftMs: NEWS_MS };
      if (kind === 'liftRefused') hasTriedLifting = true;
      if (kind === 'secureRefused') news = { prompt: 'broke', leftMs: NEWS_MS };
      if (kind === 'lift' && view.floor === 1)
        news = { prompt: view.me.carrying ? 'carry' : 'escort', leftMs: NEWS_MS };
      if (kind === 'lift' && view.floor === 2) news = { prompt: 'spill', leftMs: NEWS_MS };
    }
    const prompt = choose(view, elapsedMs);
    if (prompt === 'notYet') notYet.text(whyNotLift(view) ?? '');
    if (prompt === 'arrivals') arrivals.text(`New gadgets: ${arrivalsOn(view.floor)}`);
    if (prompt === shown?.dataset.prompt) return;
    shown?.remove();
    shown = lines.find(({ element }) => element.dataset.prompt === prompt)?.element;
    if (shown) advice.element.prepend(shown);
  };
}

/** The names of the gadgets that this floor adds to the first three. */
function arrivalsOn(floor: number): string {
  const kinds = GADGET_KINDS.filter((kind) => floor > 1 && ARRIVAL_FLOORS[kind] === floor);
  return kinds.map((kind) => GADGETS[kind].name).join(', ');
}

interface CrewPrompt {
  prompt: 'bleeding' | 'stranded' | 'gettingUp' | 'revive' | 'reviving' | 'handOver';
  /** The name or number in its words. */
  subject: string;
}

/** What the crew needs of this player, which comes before any lesson. */
export function crewPromptIn(view: View, names: Names): CrewPrompt | undefined {
  const { me, mates } = view;
  if (me.down && me.revived > 0) return { prompt: 'gettingUp', subject: '' };
  if (me.down)
    return { prompt: me.lives > 1 ? 'bleeding' : 'stranded', subject: String(me.bleedSeconds) };
  const receiver = me.carrying ? receiverIn(view) : undefined;
  if (receiver) return { prompt: 'handOver', subject: nameOf(names, receiver.id) };
  const fallen = mates.find(({ down }) => down);
  if (!fallen) return undefined;
  return { prompt: fallen.revived > 0 ? 'reviving' : 'revive', subject: nameOf(names, fallen.id) };
}
