import type { BrowserContext } from '@playwright/test';

/**
 * Holds back each change of screen and each message from the backend, in order, as a busy machine does now and then.
 * A test that acts before the page is ready then fails every time.
 */
export const addLag = (context: BrowserContext, milliseconds: number) =>
  context.addInitScript((lag) => {
    const later = setTimeout.bind(window);
    const holdBack = (target: EventTarget, type: string, copy: (event: Event) => Event) =>
      target.addEventListener(type, (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        const late = copy(event);
        later(() => target.dispatchEvent(late), lag);
      });

    holdBack(window, 'hashchange', () => new Event('hashchange'));
    window.WebSocket = class extends WebSocket {
      constructor(url: string) {
        super(url);
        holdBack(this, 'message', (event) => new MessageEvent('message', { data: event.data }));
      }
    };
  }, milliseconds);
