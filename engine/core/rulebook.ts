/**
 * Whole sentences, set with a space between one passage and the next. `ours` marks a ruling of ours,
 * where the published game is silent.
 */
export interface Passage {
  text: string;
  ours?: boolean;
}

export type Block =
  | { kind: 'paragraph'; passages: Passage[] }
  | { kind: 'list'; ordered: boolean; items: Passage[][] }
  | { kind: 'glossary'; entries: { term: string; emblem?: string; passages: Passage[] }[] };

export interface Chapter {
  id: string;
  title: string;
  blocks: Block[];
}

/** A game's rules as plain data, so that the screen and the printer set the same words. */
export interface Rulebook {
  title: string;
  /** Who designed the game that these rules follow. */
  credit: string;
  chapters: Chapter[];
}

/** Where the rules are read. On paper, the players must do all that the app does for them. */
export type Medium = 'screen' | 'paper';

type Prose = string | Passage;

const toPassage = (prose: Prose): Passage => (typeof prose === 'string' ? { text: prose } : prose);

export function ours(text: string): Passage {
  return { text, ours: true };
}

export function paragraph(...prose: Prose[]): Block {
  return { kind: 'paragraph', passages: prose.map(toPassage) };
}

export function bulleted(...items: Prose[][]): Block {
  return { kind: 'list', ordered: false, items: items.map((item) => item.map(toPassage)) };
}

export function numbered(...items: Prose[][]): Block {
  return { kind: 'list', ordered: true, items: items.map((item) => item.map(toPassage)) };
}

export function glossary(...entries: { term: string; emblem?: string; prose: Prose[] }[]): Block {
  return {
    kind: 'glossary',
    entries: entries.map(({ term, emblem, prose }) => ({ term, emblem, passages: prose.map(toPassage) })),
  };
}
