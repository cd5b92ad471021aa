/** The browser's speech recogniser, and whether it can work without sending sound anywhere. */

interface Recognition {
  lang: string;
  interimResults: boolean;
  /** When false, or missing, the browser is free to use a service on the internet. */
  processLocally?: boolean;
  onresult: (event: SpeechRecognitionEvent) => void;
  onerror: (event: SpeechRecognitionErrorEvent) => void;
  onend: () => void;
  start(): void;
  stop(): void;
  abort(): void;
}

interface Pack {
  langs: string[];
  processLocally: true;
}

type Availability = 'available' | 'downloadable' | 'downloading' | 'unavailable';

export interface Recogniser {
  new (): Recognition;
  prototype: Recognition;
  available?(pack: Pack): Promise<Availability>;
  install?(pack: Pack): Promise<boolean>;
}

declare const window: { SpeechRecognition?: Recogniser; webkitSpeechRecognition?: Recogniser };

/** Over plain HTTP a browser has the class, but will not open the microphone. */
export function findRecogniser(): Recogniser | undefined {
  return isSecureContext ? (window.SpeechRecognition ?? window.webkitSpeechRecognition) : undefined;
}

const COMMONEST_ENGLISH = 'en-US';
export const OWN_ENGLISH =
  navigator.languages.find((tag) => tag.startsWith('en-')) ?? COMMONEST_ENGLISH;

/** The best English that the device has, or else could download. */
export async function findPack(
  recogniser: Recogniser,
): Promise<{ lang: string; isInstalled: boolean } | undefined> {
  // A browser that ignored the setting would send sound away while the page said that it did not.
  if (!('processLocally' in recogniser.prototype)) return undefined;
  let downloadable: string | undefined;
  for (const lang of new Set([OWN_ENGLISH, COMMONEST_ENGLISH])) {
    const status = await recogniser.available?.(packOf(lang)).catch(() => undefined);
    if (status === 'available') return { lang, isInstalled: true };
    if (status === 'downloadable' || status === 'downloading') downloadable ??= lang;
  }
  return downloadable ? { lang: downloadable, isInstalled: false } : undefined;
}

/** Browsers allow this only in answer to a press. */
export async function installPack(recogniser: Recogniser, lang: string): Promise<boolean> {
  return (await recogniser.install?.(packOf(lang)).catch(() => false)) ?? false;
}

function packOf(lang: string): Pack {
  return { langs: [lang], processLocally: true };
}

export interface Heard {
  text: string;
  /** Whether the recogniser had made up its mind. */
  isFinal: boolean;
  error?: SpeechRecognitionErrorCode;
}

export interface Listening {
  heard: Promise<Heard>;
  /** Stops listening, and makes what it can of the sound so far. */
  finish(): void;
  cancel(): void;
}

/** Listens for one sentence. `onGuess` gets the words as they come. */
export function listen(
  recogniser: Recogniser,
  settings: { lang: string; processLocally: boolean },
  onGuess: (text: string) => void,
): Listening {
  const recognition = Object.assign(new recogniser(), settings, { interimResults: true });
  let settle: (heard: Heard) => void;
  const heard = new Promise<Heard>((resolve) => {
    settle = resolve;
  });
  let text = '';
  let isOver = false;

  function end(outcome: Omit<Heard, 'text'>): void {
    if (isOver) return;
    isOver = true;
    settle({ text, ...outcome });
    // Some browsers would keep the microphone open.
    recognition.abort();
  }

  recognition.onresult = ({ results }) => {
    if (isOver) return;
    const parts = [...results];
    text = parts.map(([best]) => best?.transcript.trim()).join(' ');
    if (parts.every(({ isFinal }) => isFinal)) end({ isFinal: true });
    else onGuess(text);
  };
  // An error is not always followed by an end.
  recognition.onerror = ({ error }) => end({ isFinal: false, error });
  recognition.onend = () => end({ isFinal: false });
  recognition.start();

  return {
    heard,
    finish: () => recognition.stop(),
    cancel: () => end({ isFinal: false, error: 'aborted' }),
  };
}
