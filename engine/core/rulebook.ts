/** A stretch of rules text. `ours` marks a ruling of ours, where the published game is silent. */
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
