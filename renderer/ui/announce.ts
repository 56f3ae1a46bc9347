/** Long enough for a screen reader to have taken the text, after which it would only be clutter. */
const LINGER_MS = 5000;
const MAX_LINES = 3;

let region: HTMLElement | undefined;

/** Has screen readers speak a sentence that nothing on the page shows. */
export function announce(text: string): void {
  if (!region) {
    region = Object.assign(document.createElement('div'), { className: 'visually-hidden', role: 'log' });
    region.style.top = '0';
    document.body.append(region);
  }
  const line = Object.assign(document.createElement('p'), { textContent: text });
  region.append(line);
  if (region.childElementCount > MAX_LINES) region.firstElementChild?.remove();
  setTimeout(() => line.remove(), LINGER_MS);
}
