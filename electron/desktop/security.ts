import { readPageFile } from '../page.ts';

export const SCHEME = 'app';
const HOST = 'bundle';
export const PAGE_URL = `${SCHEME}://${HOST}/`;

/** By protocol and host, since Node gives a URL of our scheme no origin. */
export function isOurs(address: string | undefined): boolean {
  if (address === undefined || !URL.canParse(address)) return false;
  const { protocol, host } = new URL(address);
  return protocol === `${SCHEME}:` && host === HOST;
}

export async function answerPageRequest(pageFolder: string, { url }: Request): Promise<Response> {
  const file = isOurs(url) ? await readPageFile(pageFolder, new URL(url).pathname) : null;
  return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
}

/** No permissions, no dictionaries to download, and no connection to anywhere. */
export function lockSession(session: Electron.Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setSpellCheckerEnabled(false);
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: /^(https?|wss?|ftp|file):/.test(url) }),
  );
}

/** No navigation, no new windows, no embedded pages. Moving between screens changes only the URL's fragment. */
export function lockContents(contents: Electron.WebContents): void {
  contents.on('will-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
