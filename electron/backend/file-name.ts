/** File systems allow 255 bytes. This leaves room for a number that tells two files apart. */
const MAX_STEM_BYTES = 200;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Makes any text a name that is one plain file on Linux, macOS and Windows. The extension is kept. */
export function safeFileName(text: string): string {
  const clean = text.normalize('NFC').replace(FORBIDDEN, '_');
  const extension = /\.[a-z0-9]{1,8}$/i.exec(clean)?.[0] ?? '';
  const characters = [...clean.slice(0, clean.length - extension.length)].slice(0, MAX_STEM_BYTES);
  while (Buffer.byteLength(characters.join('')) > MAX_STEM_BYTES) characters.pop();
  const stem = characters.join('').replace(/^[\s.-]+|[\s.]+$/g, '') || 'untitled';
  return `${WINDOWS_DEVICE.test(stem) ? '_' : ''}${stem}${extension}`;
}
