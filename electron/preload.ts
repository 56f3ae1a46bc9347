import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, Notice } from '../core/contract/messages.ts';
import type { FileHandle } from '../core/contract/values.ts';
import { CHANNELS } from './desktop/channels.ts';

const bridge: Bridge<File> = {
  send: (request) => ipcRenderer.send(CHANNELS.request, request),
  listen(listener) {
    // The event is held back: it would hand the page `ipcRenderer` itself.
    ipcRenderer.on(CHANNELS.notice, (_event, json: string) => listener(JSON.parse(json) as Notice));
    ipcRenderer.send(CHANNELS.connect);
  },
  async adopt(file) {
    // Only a file that the user really dropped has a path, and the page never sees it.
    const path = webUtils.getPathForFile(file);
    return path ? ((await ipcRenderer.invoke(CHANNELS.adopt, path)) as FileHandle) : null;
  },
};

contextBridge.exposeInMainWorld('sakiyomi', bridge);
