/** Finds a request for a photo in a line. Its caption is the rest of the line, and never a command. */
import type { Step } from './chain.ts';
import { verbatim } from './words.ts';

const PHOTO = 'photo';

const START = String.raw`(?<=^|[.,;!]|\bthen\b|\band\b)\s*`;
const ASKING = String.raw`(?:(?:please|now|let['’]?s|(?:can|could|may) (?:i|we|you)|i want to|i['’]?d like to)\s+)*`;
const NOUN = 'photo|photograph|selfie|snapshot|postcard|camera|picture|pic';
const ORDER = String.raw`(?:(?<verb>take|snap|make|send|use)\s+(?:(?<article>an?|my|the)\s+)?)?(?<noun>${NOUN})(?=$|[\s.,;:!?"“])`;
const SUBJECT = String.raw`(?:\s+(?:mode|please|here|of\s+(?:me|myself|us|(?:the|this)\s+room))(?=\s*(?:$|[.,;:!?"“]|(?:and|then|with|saying|captioned|please)\b)))*`;
const REQUEST = new RegExp(`${START}${ASKING}${ORDER}${SUBJECT}`, 'i');

/** "And" with a capital starts a caption. */
const MORE_COMMANDS = /^\s*(?:[.;!?]|,?\s*(?:and|then|AND|THEN)\b)[\s.;!?]*/;
const LEAD_IN = /^[\s,:-]*(?:(?:with (?:the |a )?caption|captioned|caption:|saying)(?:[\s:]+|$))?/i;
const QUOTED = /^["“](?<caption>.*)["”](?<after>\s*(?:$|[.;!?]|,?\s*(?:and|then)\b).*)$/is;
/** What follows these is an answer or a name, whatever words are in it. */
const QUOTING = /["“]|\b(?:say|answer|save|load|delete|overwrite)\b/i;

export interface PhotoRequest {
  before: string;
  step: Step;
  after: string;
}

/** `isTaken` says whether a word could mean something else here, such as a photograph on the wall. */
export function photoRequestIn(
  line: string,
  isTaken: (word: string) => boolean,
): PhotoRequest | undefined {
  const request = REQUEST.exec(line);
  if (!request) return undefined;
  const { verb, article = '', noun = '' } = request.groups ?? {};
  const before = line.slice(0, request.index);
  const isUnmistakable = verb ? /^an?$/i.test(article) : !before && noun.toLowerCase() === PHOTO;
  const isAmbiguous =
    /^pic/i.test(noun) ||
    isTaken(noun.toLowerCase()) ||
    (/^the$/i.test(article) && !/^use$/i.test(verb ?? ''));
  if ((isAmbiguous && !isUnmistakable) || QUOTING.test(before)) return undefined;

  const rest = line.slice(request.index + request[0].length);
  const words = (verb ? rest.replace(/^\s+of\b/i, '') : rest).replace(LEAD_IN, '').trim();
  const { caption = '', after = '' } = MORE_COMMANDS.test(rest)
    ? { after: rest }
    : (QUOTED.exec(words)?.groups ?? { caption: words });
  return {
    before: before.replace(/(?:[\s,]|\band\b|\bthen\b)+$/i, ''),
    step: { words: [PHOTO, verbatim(caption)] },
    after: after.replace(MORE_COMMANDS, '').trim(),
  };
}
