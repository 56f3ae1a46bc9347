import { settings } from '../app/settings.svelte.ts';

/** The ringing parts of a stone set on a thick board: the stone's click above, the wood's knock below. */
const PARTIALS = [
  { hertz: 3900, seconds: 0.003, gain: 0.35 },
  { hertz: 2350, seconds: 0.007, gain: 0.5 },
  { hertz: 1180, seconds: 0.012, gain: 0.45 },
  { hertz: 610, seconds: 0.02, gain: 0.3 },
  { hertz: 240, seconds: 0.028, gain: 0.22 },
];
const IMPACT_SECONDS = 0.0015;
const LENGTH_SECONDS = 0.16;
const VOLUME = 0.32;
/** Stones that follow faster than this, as under a held key, would only rattle. */
const MIN_GAP_SECONDS = 0.07;
const MAX_PRISONER_CLICKS = 4;

let audio: { context: AudioContext; click: AudioBuffer } | undefined;
let lastPlayed = -Infinity;

function makeClick(context: AudioContext): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.round(sampleRate * LENGTH_SECONDS), sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) {
    const time = i / sampleRate;
    samples[i] = PARTIALS.reduce(
      (sum, { hertz, seconds, gain }) =>
        sum + gain * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / seconds),
      (Math.random() - 0.5) * Math.exp(-time / IMPACT_SECONDS),
    );
  }
  return buffer;
}

function strike(
  context: AudioContext,
  buffer: AudioBuffer,
  delay: number,
  pitch: number,
  gain: number,
): void {
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch + Math.random() * 0.1 });
  source.connect(new GainNode(context, { gain: gain * VOLUME })).connect(context.destination);
  source.start(context.currentTime + delay);
}

/** The click of a stone, then the lighter clatter of any prisoners. Silent if the settings say so. */
export function playStoneSound(prisoners = 0): void {
  const now = performance.now() / 1000;
  const isTooSoon = now - lastPlayed < MIN_GAP_SECONDS;
  lastPlayed = now;
  // Before the user has touched the page, the browser would refuse, with a warning.
  if (!settings.sound || isTooSoon || !navigator.userActivation.hasBeenActive) return;
  if (!audio) {
    const context = new AudioContext();
    audio = { context, click: makeClick(context) };
  }
  strike(audio.context, audio.click, 0, 0.95, 1);
  for (let i = 0; i < Math.min(prisoners, MAX_PRISONER_CLICKS); i++) {
    strike(audio.context, audio.click, 0.18 + i * 0.055, 1.7, 0.3);
  }
}
