import type { Kind } from '../../../core/findings/finding.ts';
import type { Aim } from '../../../core/terrain/intent.ts';
import { counted, formatNumber } from '../format.ts';

/** The names of the two sides, as they are to be read: the one that the sentence is about, and the other. */
export interface Sides {
  readonly own: string;
  readonly other: string;
}

type Intents = Record<Aim, (sides: Sides, group: string) => string>;

const intents: Intents = {
  invade: ({ own, other }, group) => `${own} enters ${other}’s territory: likely an invasion of ${group}.`,
  attackBase: ({ own, other }, group) =>
    `${own} enters ${other}’s sea: likely an attack on the base of ${group}.`,
  sealIn: ({ own, other }, group) => `${own} enters ${other}’s airspace: likely to seal in ${group}.`,
  reinforce: ({ own }, group) => `${own} plays inside the territory of ${group}: likely to reinforce it.`,
  secure: ({ own }, group) => `${own} plays in the sea of ${group}: likely to secure its base.`,
  expand: ({ own }, group) => `${own} plays in the airspace of ${group}: likely to expand it.`,
  bigPoint: ({ own }) => `${own} plays on open ground: likely a big point.`,
  contest: ({ own }) => `${own} plays where neither side holds the ground: a close fight.`,
  endgame: ({ own }) => `${own} plays an endgame move.`,
  pass: ({ own }) => `${own} passes.`,
};

const sentences: Partial<Record<Kind, (sides: Sides, played: string, answer: string) => string>> = {
  captureMissed: ({ own }, played, answer) =>
    `${own} played ${played}, but ${answer} captures the marked stones.`,
  stonesLost: ({ own }, played, answer) => `${own} played ${played}, but ${answer} saves the marked stones.`,
  doubleAtariMissed: ({ own }, played, answer) =>
    `${own} played ${played}, but ${answer} captures one of the two marked chains.`,
  selfAtari: ({ own, other }, played, answer) =>
    `${own} played ${played}, which takes a liberty from the marked stones: now ${other} captures them with ${answer}.`,
  vainLadder: ({ own }, played) =>
    `${own} ran with ${played}, but the marked stones cannot get out of the ladder.`,
  brokenLadder: ({ own }, played) =>
    `${own} chased with ${played}, but the marked stones get out of the ladder.`,
};

export const en = {
  newGame: 'New game',
  untitled: 'Game',
  opening: 'Opening the game…',
  cannotOpen: 'This game cannot be opened',
  toLibrary: 'Go to the library',
  board: (move: number, toPlay: string) => `After ${counted(move, 'move')}, ${toPlay} to play`,
  captured: (count: number) => `${formatNumber(count)} captured`,
  transport: {
    first: 'First move',
    back: 'Back a move',
    play: 'Play',
    pause: 'Pause',
    forward: 'Forward a move',
    last: 'Last move',
    speed: 'Speed',
    timeline: 'Timeline',
    place: (move: number, moves: number) => `Move ${formatNumber(move)} of ${formatNumber(moves)}`,
    lead: (side: string, points: number) => `${side} +${formatNumber(points)}`,
    level: 'Even',
  },
  move: {
    start: 'The start',
    startHint:
      'Step with the arrow keys or the wheel. Click a point to try a move, or a stone to have it read out.',
    title: (move: number) => `Move ${formatNumber(move)}`,
    pass: 'pass',
    group: (number: number) => `group ${number}`,
    aGroup: 'a group',
    takes: (count: number) => `It takes ${counted(count, 'stone')}.`,
    intents,
    illegal: {
      occupied: 'There is a stone there already.',
      ko: 'That would retake the ko at once. Play elsewhere first.',
      suicide: 'That stone would have no liberty.',
    },
  },
  terrain: {
    title: 'Terrain',
    ofGroup: (number: number) => `Group ${number}`,
    public: 'Public',
    holdings: { territory: 'Territory', sea: 'Sea', airspace: 'Airspace' },
    kinds: {
      blackTerritory: 'Black territory',
      blackSea: 'Black sea',
      blackAirspace: 'Black airspace',
      whiteTerritory: 'White territory',
      whiteSea: 'White sea',
      whiteAirspace: 'White airspace',
      publicSea: 'Public sea',
      publicAirspace: 'Public airspace',
      undecided: 'Undecided',
    },
    meanings: {
      territory: 'Firmly held',
      sea: 'The ground between a group and the edge',
      airspace: 'Influence, which may yet become territory',
    },
    failed: 'The terrain could not be mapped',
  },
  advice: {
    bigPoints: 'Big points',
    reinforce: 'Reinforce',
    thinking: 'Reading…',
    bigPoint: (vertex: string, value: number) => `${vertex}, about ${counted(value, 'point')}`,
    noBigPoints: 'No open ground is left. Look for weak groups, or for the largest endgame.',
    reinforcement: (vertex: string, group: string, gain: number) =>
      `${vertex} would add most to the base of ${group}: ${counted(gain, 'point')}.`,
    noReinforcement: (side: string) => `No nearby move would enlarge ${side}’s base.`,
  },
  fate: {
    title: (side: string, vertex: string) => `${side}’s chain at ${vertex}`,
    first: (side: string) => `${side} first`,
    whoFirst: 'Who moves first',
    attack: {
      captures: ({ other }: Sides) => `${other} can capture it.`,
      ko: ({ other }: Sides) => `${other} can make it a ko.`,
      escapes: ({ other }: Sides) => `${other} cannot capture it in a short fight.`,
      unknown: (_: Sides) => 'This fight is too long to read out.',
    },
    defence: {
      captures: ({ own }: Sides) => `${own} cannot save it, even moving first.`,
      ko: ({ own }: Sides) => `Moving first, ${own} gets only a ko.`,
      escapes: ({ own }: Sides) => `Moving first, ${own} saves it.`,
      unknown: ({ own }: Sides) => `Whether ${own} can save it is too long to read out.`,
    },
    breaker: (vertex: string) => `The ladder runs into ${vertex}.`,
    at: (number: number, vertex: string) => `${number} at ${vertex}`,
    playOut: 'Step through',
  },
  misses: {
    names: {
      groupDied: 'Group died',
      leftToDie: 'Group left to die',
      cutAllowed: 'Cut allowed',
      killMissed: 'Missed kill',
      raceLost: 'Race lost',
      pointsLost: 'Points lost',
      captureMissed: 'Missed capture',
      stonesLost: 'Missed escape',
      doubleAtariMissed: 'Missed double atari',
      selfAtari: 'Own liberty filled',
      vainLadder: 'A ladder run in vain',
      brokenLadder: 'A broken ladder',
    },
    sentences,
    stake: (points: number) => `About ${counted(points, 'point')} hung on it.`,
    mark: (name: string, side: string, move: number) => `${name}: ${side}, move ${formatNumber(move)}`,
    next: 'Go to the next miss',
    scanning: 'Scanning…',
    none: 'No misses',
    count: (misses: number) => counted(misses, 'miss', 'misses'),
    failed: 'The game could not be searched for misses',
    drill: 'Drill it',
    dismiss: 'Not a mistake',
    dismissed: 'It will not be marked or drilled again.',
    bringBack: (name: string, move: number) => `Mark again: ${name}, move ${formatNumber(move)}`,
  },
  trial: {
    title: (moves: number) => `Trying ${counted(moves, 'move')}`,
    keep: 'Keep',
    discard: 'Discard',
  },
  recording: {
    title: 'Recording',
    text: 'Click the moves in order. Each is saved to your library.',
    setUp: 'Players and board',
    stop: 'Finish',
  },
  tabs: { label: 'About this position', notes: 'Notes', score: 'Score', search: 'Search' },
  notes: {
    tree: (moves: number, variations: number) =>
      `Tree of ${counted(moves, 'move')} and ${counted(variations, 'variation')}. Up and Down change variation.`,
    comment: 'Comment',
    placeholder: 'Write a comment on this move',
    keepFirst: 'Keep these moves to comment on them',
    pen: 'A click on the board',
    pens: {
      none: 'Plays a move',
      triangle: 'Marks a triangle',
      square: 'Marks a square',
      circle: 'Marks a circle',
      cross: 'Marks a cross',
      label: 'Marks a letter',
    },
  },
  score: {
    hint: 'Click a group to mark it dead or alive.',
    terrain: 'Terrain',
    prisoners: 'Prisoners and dead stones',
    stones: 'Living stones',
    komi: 'Komi',
    total: 'Total',
    estimate: 'Estimate',
    count: 'Count',
    sekiEyes: 'Eyes in seki',
    repairs: 'Connections still needed',
    neutral: 'Neutral points',
    handicap: 'Handicap compensation',
    sekiKey: 'Squares mark the stones that live in seki.',
    repairsKey: 'Circles mark the connections that filling the neutral points will force.',
    assumed: 'The record names no rules that are known here. You can set them in Game information.',
    rules: {
      japanese: 'Japanese rules',
      korean: 'Korean rules',
      aga: 'AGA rules',
      british: 'British rules',
      french: 'French rules',
      ing: 'Ing rules',
      newZealand: 'New Zealand rules',
      trompTaylor: 'Tromp–Taylor rules',
      chinese: 'Chinese rules',
    },
    recorded: 'Recorded result',
    noResult: 'None',
    clear: 'Clear my marks',
    marked: (vertex: string, isDead: boolean) =>
      `The group at ${vertex} is marked ${isDead ? 'dead' : 'alive'}.`,
  },
  menu: {
    label: 'More',
    view: 'View',
    redo: 'Redo',
    info: 'Game information',
    pass: 'Pass',
    promote: 'Make this the main line',
    remove: 'Delete from this move on',
    removed: 'The move and all that followed it are deleted.',
    problem: 'Make a problem',
    numbers: 'Move numbers',
    coordinates: 'Coordinates',
    paper: 'Terrain by the paper’s method',
    svg: 'Save the picture as SVG',
    png: 'Save the picture as PNG',
    sgf: 'Save the game as SGF',
    revert: 'Go back to the original file',
    reverted: (file: string) => `The game is again as it was in ${file}.`,
  },
  saving: {
    failed: 'Your last changes are not saved',
    asNew: 'Save as a new game',
  },
  info: {
    fields: {
      PB: 'Black',
      BR: 'Black’s rank',
      PW: 'White',
      WR: 'White’s rank',
      DT: 'Date',
      RE: 'Result',
      KM: 'Komi',
      RU: 'Rules',
      EV: 'Event',
      RO: 'Round',
      PC: 'Place',
      GN: 'Title',
    },
    errors: {
      DT: 'Write a date such as 2024-03-09.',
      RE: 'Write a result such as B+R, W+3.5 or Draw.',
      KM: 'Write a number such as 6.5.',
    },
    about: 'About the game',
    size: 'Board',
    handicap: 'Handicap',
    even: 'None',
    source: (file: string) => `From ${file}`,
  },
  faults: {
    'library.noGame': () => 'The game is no longer in the library.',
  },
};

export type Messages = typeof en;
