/** A run's replies as templates take them: for its own page, and for the admin's score sheet. */

import { keyPart } from '../../../../db/portal/results.ts';
import type { FullScore } from '../../../../db/portal/scores.ts';
import { template } from '../../../http/templates.ts';
import type { ScoreExplanation } from '../../../portal/catalogue.ts';
import { type Card, cardCalled } from '../cards/deck.ts';
import { isPublished, spelled } from '../house-ids.ts';
import { RADLEY } from '../houses/built-in.ts';
import { photoPath } from '../photos/photos.ts';
import type { ResultDetails } from '../play/outcome.ts';
import type { HuntServices } from '../play/services.ts';
import type { Reply, ReplyOutcome, Segment } from '../rules/index.ts';

const LEADING_PUNCTUATION = /^[.,;:!?”)]+/;

interface SegmentModel {
  text: string;
  /** Makes the text a button. */
  command: string | undefined;
  /** What follows a button and must stay on its line, since a line may break after a button. */
  punctuation: string;
}

export interface ReplyModel {
  /** 0 for one that is withheld, so that the page asks for it again when the run resumes. */
  number: number;
  outcome: ReplyOutcome;
  echo: string | undefined;
  sound: string | undefined;
  /** Where to find the postcard that it took. */
  photoPath: string | undefined;
  /** A heading stands above its paragraph. */
  paragraphs: { heading: string | undefined; segments: SegmentModel[] }[];
  cards: Card[];
}

const scoreSheet = template<{
  houseTitle: string;
  /** The house's word for what `candies` counts. */
  treasures: string;
  candies: number;
  secondsLeft: number | null;
  replies: ReplyModel[];
  /** How many of the first replies are no longer kept. */
  missing: number;
}>('hunt/score');

export function replyModel(reply: Reply): ReplyModel {
  const { outcome, echo, sound, photo, heading, headingAt = 0 } = reply;
  const paragraphs = reply.paragraphs.map((paragraph, index) => ({
    heading: index === headingAt ? heading : undefined,
    segments: paragraph.map(segmentModel),
  }));
  const cards = reply.cards?.map(cardCalled) ?? [];
  return {
    number: reply.withheld ? 0 : reply.number,
    outcome,
    echo,
    sound,
    paragraphs,
    cards,
    photoPath: photo && photoPath(photo),
  };
}

function segmentModel({ text, command }: Segment, at: number, paragraph: Segment[]): SegmentModel {
  if (command) {
    const punctuation = paragraph[at + 1]?.text.match(LEADING_PUNCTUATION)?.[0] ?? '';
    return { text, command, punctuation };
  }
  const followsButton = paragraph[at - 1]?.command !== undefined;
  const rest = followsButton ? text.replace(LEADING_PUNCTUATION, '') : text;
  return { text: rest, command, punctuation: '' };
}

/** A summary gives any other house's title, but two players' houses may share one. */
export function settingOf({ details }: FullScore): string | undefined {
  const { house = RADLEY }: { house?: string } = JSON.parse(details);
  if (house === RADLEY) return 'The Radley House';
  return isPublished(house) ? `House ${spelled(house)}` : undefined;
}

export function explainScore(
  { hunts, templates }: HuntServices,
  { key, details }: FullScore,
): ScoreExplanation {
  const result: ResultDetails = JSON.parse(details);
  const { lines, multipliers, candies, secondsLeft } = result;
  const { houseTitle = 'The Radley House', treasures = 'candies' } = result;
  const transcript = hunts.transcriptOf(keyPart(key));
  const evidence = templates.render(scoreSheet, {
    houseTitle,
    treasures,
    candies,
    secondsLeft,
    replies: transcript.map(replyModel),
    missing: (transcript[0]?.number ?? 1) - 1,
  });
  return { lines, multipliers, evidence };
}
