/** The IPC channels between the preload script and the main process. */
export const CHANNELS = {
  connect: 'sakiyomi:connect',
  request: 'sakiyomi:request',
  notice: 'sakiyomi:notice',
  adopt: 'sakiyomi:adopt',
} as const;
