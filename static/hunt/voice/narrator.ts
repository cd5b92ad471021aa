/** Reads replies aloud, with the device's own voices only: any other would be sent the story. */
import { openStore } from '../../portal/store.ts';
import { element } from '../page.ts';
import { lastReplyNumber } from '../transcript.ts';
import { OWN_ENGLISH } from './recogniser.ts';

const settings = openStore('curfew.narrator');
const canSpeak = 'speechSynthesis' in window;

function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && /^en($|[-_])/.test(lang));
  return (
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => lang.replace('_', '-') === OWN_ENGLISH) ??
    voices[0]
  );
}

export function stopReading(): void {
  if (canSpeak) speechSynthesis.cancel();
}

function read(replies: Element[]): void {
  const voice = localVoice();
  // With no voice named, the browser would choose one, and it might be remote.
  if (!voice || document.hidden || element('microphone').ariaPressed === 'true') return;
  for (const line of replies.flatMap((reply) => [...reply.querySelectorAll('h2, p:not(.echo)')])) {
    const utterance = new SpeechSynthesisUtterance(line.textContent);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
  }
}

export function enableNarrator(): void {
  if (!canSpeak) return;
  const button = element('narrator');
  const isOn = (): boolean => settings.read().isOn === true;
  const replies = (): Element[] => [...element('transcript').children];
  let lastSeen = Number(lastReplyNumber());

  function show(): void {
    button.hidden = !localVoice();
    button.ariaPressed = String(isOn());
    if (!isOn()) stopReading();
  }

  button.addEventListener('click', () => {
    settings.write({ isOn: !isOn() });
    if (isOn()) read(replies().slice(-1));
  });
  document.addEventListener('htmx:after:swap', () => {
    const news = replies().filter((reply) => Number(reply.getAttribute('data-number')) > lastSeen);
    lastSeen = Number(lastReplyNumber());
    if (isOn()) read(news);
  });
  // Speech would otherwise outlast the page.
  document.addEventListener('visibilitychange', stopReading);
  // Some browsers list their voices only a moment after the page loads.
  speechSynthesis.addEventListener('voiceschanged', show);
  settings.watch(show);
  show();
}
