import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // Pictures of the board are drawn in the page, then loaded back as images.
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SECURITY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export interface PageFile {
  readonly body: Uint8Array<ArrayBuffer>;
  readonly headers: Readonly<Record<string, string>>;
}

/** A file of the built page, for either host. Answers null for any URL path that does not name one. */
export async function readPageFile(folder: string, urlPath: string): Promise<PageFile | null> {
  try {
    const path = join(folder, decodeURIComponent(urlPath === '/' ? '/index.html' : urlPath));
    const type = CONTENT_TYPES[extname(path)];
    if (!type || !path.startsWith(folder + sep)) return null;
    return { body: await readFile(path), headers: { ...SECURITY_HEADERS, 'Content-Type': type } };
  } catch {
    return null;
  }
}
