// Reads instructions aloud and keeps the screen on, in browsers that support it.

import { t } from "../../locales/messages";

export function canSpeak(): boolean {
  return "speechSynthesis" in globalThis;
}

/** In WebKit, `cancel` takes effect late, and then removes an utterance that was queued after it (bug 191745). */
const AFTER_CANCEL_MS = 250;

let cancelledAt = Number.NEGATIVE_INFINITY;
let speakTimer: ReturnType<typeof setTimeout> | undefined;

export function stopSpeaking(): void {
  clearTimeout(speakTimer);
  if (!canSpeak() || !(speechSynthesis.speaking || speechSynthesis.pending)) return;
  speechSynthesis.cancel();
  cancelledAt = performance.now();
}

/** Speaks in the current language, and interrupts any earlier speech. */
export function speak(words: string): void {
  if (!canSpeak()) return;
  stopSpeaking();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = t("along-voice-locale");
  const wait = cancelledAt + AFTER_CANCEL_MS - performance.now();
  // Avoid the timer if possible: iOS allows the first utterance only during the tap that asked for it.
  if (wait > 0) speakTimer = setTimeout(() => speechSynthesis.speak(utterance), wait);
  else speechSynthesis.speak(utterance);
}

/** Keeps the screen on until `signal` aborts. */
export function keepScreenOn(signal: AbortSignal): void {
  const lock = async (): Promise<void> => {
    if (document.hidden) return;
    // A phone in power-saving mode refuses the lock. Follow along works without it.
    const wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) await wakeLock?.release();
    else signal.addEventListener("abort", () => wakeLock?.release());
  };
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", lock, { signal });
  void lock();
}
