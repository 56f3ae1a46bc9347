import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { MAX_UPLOAD_BYTES } from '../../core/contract/app.ts';
import type { FileHandle } from '../../core/contract/values.ts';
import { Fault } from '../../core/fault.ts';
import { safeFileName } from '../backend/file-name.ts';
import type { Handles } from '../backend/handles.ts';
import { SECURITY_HEADERS } from '../page.ts';

/** Streams a request's body into a temporary file. `name` is only a label, never a path. */
export async function receiveUpload(
  request: IncomingMessage,
  name: string,
  handles: Handles,
): Promise<FileHandle> {
  if (!(Number(request.headers['content-length']) <= MAX_UPLOAD_BYTES)) {
    const limit = MAX_UPLOAD_BYTES / 2 ** 30;
    throw new Fault('upload-too-large', `${name} is larger than ${limit} GB.`, { name, limit });
  }
  const { handle, path } = handles.temporary(name);
  try {
    await pipeline(request, createWriteStream(path));
    return handle;
  } catch (error) {
    await handles.release(handle);
    throw error;
  }
}

/** Streams a file that the backend made for the user, once. */
export async function sendDownload(response: ServerResponse, id: string, handles: Handles): Promise<void> {
  const handle = { id, name: 'That file' };
  const { path, name, isTemporary } = handles.resolve(handle);
  if (!isTemporary) throw new Fault('bad-request', 'That is not a file to download.');
  const encoded = encodeURIComponent(safeFileName(name)).replace(
    /['()]/g,
    (c) => `%${c.charCodeAt(0).toString(16)}`,
  );
  response.writeHead(200, {
    ...SECURITY_HEADERS,
    'Content-Type': 'application/octet-stream',
    'Content-Length': (await stat(path)).size,
    'Content-Disposition': `attachment; filename*=UTF-8''${encoded}`,
  });
  await pipeline(createReadStream(path), response);
  await handles.release(handle);
}
