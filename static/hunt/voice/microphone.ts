/** The microphone button: one press dictates one command. */
import { element, runStatus } from '../page.ts';
import {
  findPack,
  findRecogniser,
  type Heard,
  installPack,
  type Listening,
  listen,
  OWN_ENGLISH,
  type Recogniser,
} from './recogniser.ts';

/** In sessionStorage, so that leave to send sound away lasts no longer than the tab. */
const CONSENT_KEY = 'curfew.online-speech';

const NOTHING_HEARD = 'Nothing was heard. Press the microphone and say it again.';
const FAILURE = 'This browser could not work out speech just now. You can still type.';
const PROBLEMS: Partial<Record<SpeechRecognitionErrorCode, string>> = {
  aborted: '',
  'no-speech': NOTHING_HEARD,
  'audio-capture': 'No microphone was found. Plug one in, or type instead.',
  'not-allowed': 'The microphone is blocked. Allow it in this site’s settings, or type instead.',
  network: 'Your browser could not reach its speech service. Try again, or type instead.',
};

interface Player {
  /** Called just before the microphone opens. */
  onListen(): void;
  onCommand(command: string): void;
}

export function enableMicrophone(player: Player): void {
  const recogniser = findRecogniser();
  if (recogniser) new Microphone(recogniser, player).enable();
}

class Microphone {
  readonly #recogniser: Recogniser;
  readonly #player: Player;
  readonly #button = element('microphone');
  readonly #question = element('voice-question');
  #listening: Listening | undefined;
  #isPreparing = false;
  /** The language of the pack that the question offers. */
  #offered = '';

  constructor(recogniser: Recogniser, player: Player) {
    this.#recogniser = recogniser;
    this.#player = player;
  }

  enable(): void {
    this.#button.hidden = false;
    // The second click of a double click would close the microphone as it opened.
    this.#button.addEventListener('click', ({ detail }) => detail < 2 && this.#press());
    this.#onAnswer('voice-download', () => this.#download());
    this.#onAnswer('voice-online', () => {
      sessionStorage.setItem(CONSENT_KEY, 'true');
      void this.#dictate(OWN_ENGLISH, false);
    });
    this.#onAnswer('voice-decline', () => this.#dismiss());

    element('command').addEventListener('input', () => this.#dismiss());
    document.addEventListener('submit', () => this.#dismiss());
    document.addEventListener('visibilitychange', () => this.#listening?.cancel());
    // The button goes with the rest of the controls when the hunt ends.
    document.addEventListener('htmx:after:swap', () => runStatus() === 'over' && this.#dismiss());
  }

  #onAnswer(id: string, act: () => void): void {
    element(id).addEventListener('click', () => {
      this.#button.focus();
      this.#question.hidden = true;
      act();
    });
  }

  #dismiss(): void {
    this.#isPreparing = false;
    this.#listening?.cancel();
    this.#question.hidden = true;
    say('');
  }

  async #press(): Promise<void> {
    if (this.#listening) return this.#listening.finish();
    if (this.#isPreparing || !this.#question.hidden) return this.#dismiss();
    this.#isPreparing = true;
    const pack = await findPack(this.#recogniser);
    if (!this.#isPreparing) return;
    this.#isPreparing = false;
    if (pack?.isInstalled) await this.#dictate(pack.lang, true);
    else if (sessionStorage.getItem(CONSENT_KEY)) await this.#dictate(OWN_ENGLISH, false);
    else this.#ask(pack?.lang);
  }

  #ask(downloadable: string | undefined): void {
    say('');
    this.#offered = downloadable ?? '';
    for (const id of ['voice-pack', 'voice-download']) element(id).hidden = !downloadable;
    this.#question.hidden = false;
    this.#question.focus();
  }

  /** It may take minutes, so the microphone waits for another press. */
  async #download(): Promise<void> {
    say('Downloading English to this device. You can type meanwhile.');
    const isInstalled = await installPack(this.#recogniser, this.#offered);
    if (this.#listening) return;
    say(
      isInstalled
        ? 'Ready. Press the microphone and say a command.'
        : 'The download failed. Press the microphone to try again.',
    );
  }

  async #dictate(lang: string, processLocally: boolean): Promise<void> {
    if (document.hidden || this.#listening) return;
    this.#player.onListen();
    const state = processLocally ? 'Listening on this device' : 'Listening online';
    say(`${state}…`);
    this.#button.ariaPressed = 'true';
    // Shown but not announced, or a screen reader would talk into the microphone.
    const guess = element('voice-guess');
    this.#listening = listen(this.#recogniser, { lang, processLocally }, (text) => {
      guess.textContent = text;
    });
    const heard = await this.#listening.heard;
    this.#listening = undefined;
    this.#button.ariaPressed = 'false';
    guess.textContent = '';
    say(this.#actOn(heard));
  }

  /** Returns what the player should be told. */
  #actOn({ text, isFinal, error }: Heard): string {
    if (error) return PROBLEMS[error] ?? FAILURE;
    if (text === '') return NOTHING_HEARD;
    if (isFinal) {
      this.#player.onCommand(text);
      return '';
    }
    const input = element<HTMLInputElement>('command');
    if (input.value) return NOTHING_HEARD;
    input.value = text;
    return 'Is that what you said? If so, press Do it.';
  }
}

function say(text: string): void {
  element('voice-state').textContent = text;
}
