// What helps someone whose hands are full, where the browser has it: a voice, and a screen that stays on.

import { language } from "../i18n/language";

export function canSpeak(): boolean {
  return "speechSynthesis" in globalThis;
}

export function hush(): void {
  if (canSpeak()) speechSynthesis.cancel();
}

/** Says this in the current language, cutting off what was being said. */
export function speak(words: string): void {
  if (!canSpeak()) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(words);
  // Voices are listed by region, not by script.
  utterance.lang = language() === "zh-Hans" ? "zh-CN" : language();
  speechSynthesis.speak(utterance);
}

/** Keeps the screen on until `signal` aborts. */
export function stayAwake(signal: AbortSignal): void {
  const lock = async (): Promise<void> => {
    if (document.hidden) return;
    // A phone that is saving power refuses, and following works without it.
    const held = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) await held?.release();
    else signal.addEventListener("abort", () => held?.release());
  };
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", lock, { signal });
  void lock();
}
