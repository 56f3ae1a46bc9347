import { createGame, flagGames, purgeGames, saveGame } from './games.ts';
import { storeRecords } from './importing.ts';
import { addLabel, removeLabel } from './labels.ts';
import { setMyName } from './players.ts';
import { addSamples } from './samples.ts';
import { markFilesTaken, unwatchFolder, watchFolder } from './watched.ts';

export const libraryWrites = {
  addLabel,
  addSamples,
  createGame,
  flagGames,
  markFilesTaken,
  purgeGames,
  removeLabel,
  saveGame,
  setMyName,
  storeRecords,
  unwatchFolder,
  watchFolder,
};
