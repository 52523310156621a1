// What a game says of itself to the printer: its components. It says nothing of paper.
import type { Roster } from '../core/roster';
import type { Episode, EpisodeLookup } from '../core/ruleset';
import type { Section } from './booklet/blocks';
import type { Size, SquareSize } from './sizes';

/** One side of something, at its trimmed size. Plain JSON: equal faces are drawn once, and a changed one is news. */
export interface Face<Content = unknown> extends Size {
  /** Names the Svelte component that draws it: one of the game's designs, or a shared one. */
  design: string;
  /** All that the design needs, and nothing else. */
  content: Content;
}

export interface Component {
  /** Unique in the pack and the same from one printing to the next, as `champions/ann`. */
  id: string;
  name: string;
  /** The id of one of the game's parts. */
  part: string;
  /** A pointer to what an author would edit, if it is in this episode. */
  path?: string;
}

/** Something to cut out. */
export interface Cutout extends Component {
  /**
   * A tile is a piece of the board, and a sheet is written on. The one face of a standee or a screen holds both its
   * sides, to be folded.
   */
  shape: 'card' | 'disc' | 'square' | 'tile' | 'sheet' | 'standee' | 'screen';
  /** The deck or the heap that it belongs to, as the parts list names it. */
  group: string;
  count: number;
  front: Face;
  back?: Face;
  /** The back only says which deck or heap this is from, so one-sided printing can do without it. */
  hasPlainBack?: boolean;
}

export function isFolded({ shape }: Pick<Cutout, 'shape'>): boolean {
  return shape === 'standee' || shape === 'screen';
}

/** A map. The game's print module paints it, and the printer finds its size and tiles it. */
export interface Board<Content = unknown> extends Component {
  content: Content;
}

/** Pages to read: text that flows, with faces set into it. */
export interface Leaflet extends Component {
  /** Set under its name. */
  subtitle?: string;
  sections: Section[];
  /** It is meant to lie on the table, and so to fill one page and no more, up to a section that starts another. */
  isOnePage?: boolean;
  /** It is looked up in and not read through, so smaller type will do. */
  isDense?: boolean;
}

export interface Inventory {
  leaflets: Leaflet[];
  cutouts: Cutout[];
  boards: Board[];
}

/** What the players ask for that changes the components themselves. */
export interface Wishes {
  squares?: SquareSize;
  /** The components of this, in place of the episode's. Its form is sound, but it may not suit the episode. */
  roster?: Roster;
}

/** One kind of game, as the printer sees it. */
export interface Printing<Content extends Episode = Episode> {
  /** What can be chosen for printing, beside the cover. */
  parts: readonly { id: string; label: string }[];
  /** Its maps and pieces follow `Wishes.squares`. */
  hasSquareSizes?: boolean;
  /** For a game whose players keep rosters: the parts that one is printed as, and its name. */
  rosters?: { parts: readonly string[]; nameOf(roster: Roster): string };
  /** All that these scenarios need, or with null, the whole episode. The episode has no errors. */
  inventory(
    episode: Content,
    lookUp: EpisodeLookup,
    scenarios: readonly string[] | null,
    wishes?: Wishes,
  ): Inventory;
}
