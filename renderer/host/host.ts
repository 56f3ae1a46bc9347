import type { Bridge } from '../../core/contract/messages.ts';
import type { FileHandle } from '../../core/contract/values.ts';
import { call } from '../backend/client.ts';
import type { Host } from './types.ts';
import { webHost } from './web.ts';

function makeBase64(data: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(data);
  });
}

const hold = async (name: string, data: Blob | string): Promise<FileHandle> =>
  call('host.hold', { name, base64: await makeBase64(new Blob([data])) });

const desktopHost = (bridge: Bridge<File>): Host => ({
  pickFiles: () => call('host.pick', { kind: 'files' }),
  pickFolder: async () => (await call('host.pick', { kind: 'folder' }))[0] ?? null,
  pickInstalled: async () => (await call('host.pick', { kind: 'installed' }))[0] ?? null,
  // A file dragged out of a mail or an archive is not on disk, so its bytes are sent.
  receiveDrop: ({ files }) =>
    Promise.all([...files].map(async (file) => (await bridge.adopt(file)) ?? hold(file.name, file))),
  save: async (name, data) => call('host.save', { file: await hold(name, data) }),
  saveFile: (file) => call('host.save', { file }),
  revealLibrary: () => call('host.revealLibrary'),
});

export const host: Host = window.sakiyomi ? desktopHost(window.sakiyomi) : webHost;
