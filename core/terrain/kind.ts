import { BLACK, EMPTY, WHITE, type Cell, type Colour } from '../board/colour.ts';

/** What a side can hold, firmest first. */
export const HOLDINGS = ['territory', 'sea', 'airspace'] as const;
export type Holding = (typeof HOLDINGS)[number];

export const TERRAIN_KINDS = [
  'blackTerritory',
  'blackSea',
  'blackAirspace',
  'whiteTerritory',
  'whiteSea',
  'whiteAirspace',
  'publicSea',
  'publicAirspace',
  'undecided',
] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

interface KindFacts {
  readonly owner: Cell;
  /** Null for `undecided`. */
  readonly holding: Holding | null;
  /** Stands for the kind in a text map. */
  readonly letter: string;
  readonly name: string;
}

export const KIND_FACTS: Readonly<Record<TerrainKind, KindFacts>> = {
  blackTerritory: { owner: BLACK, holding: 'territory', letter: 'T', name: 'Black territory' },
  blackSea: { owner: BLACK, holding: 'sea', letter: 'S', name: 'Black sea' },
  blackAirspace: { owner: BLACK, holding: 'airspace', letter: 'A', name: 'Black airspace' },
  whiteTerritory: { owner: WHITE, holding: 'territory', letter: 't', name: 'White territory' },
  whiteSea: { owner: WHITE, holding: 'sea', letter: 's', name: 'White sea' },
  whiteAirspace: { owner: WHITE, holding: 'airspace', letter: 'a', name: 'White airspace' },
  publicSea: { owner: EMPTY, holding: 'sea', letter: 'q', name: 'Public sea' },
  publicAirspace: { owner: EMPTY, holding: 'airspace', letter: 'p', name: 'Public airspace' },
  undecided: { owner: EMPTY, holding: null, letter: '.', name: 'Undecided' },
};

export const kindOf = (colour: Colour, holding: Holding): TerrainKind =>
  TERRAIN_KINDS[(colour === BLACK ? 0 : HOLDINGS.length) + HOLDINGS.indexOf(holding)];

/** Whose territory or sea a kind is. Airspace is too loose to count. */
export const firmOwnerOf = (kind: TerrainKind | null): Cell =>
  kind === null || KIND_FACTS[kind].holding === 'airspace' ? EMPTY : KIND_FACTS[kind].owner;

export const ownerOf = (kind: TerrainKind | null): Cell => (kind === null ? EMPTY : KIND_FACTS[kind].owner);
