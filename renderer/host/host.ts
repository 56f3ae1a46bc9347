import { desktopHost } from './desktop.ts';
import type { Host } from './types.ts';
import { webHost } from './web.ts';

export const host: Host = window.sakiyomi ? desktopHost(window.sakiyomi) : webHost;
