import type { Thing } from '../../editing/authoring';

/** A kind of card that can be kept in a spreadsheet. Its columns follow from the schema. */
export interface SheetKind {
  /** Its list in the episode, which also names its file. */
  list: string;
  /** The columns that follow the name, where the usual order would put them out of sight. */
  foremost?: readonly string[];
  /** What the card would print for one of its lists, such as its effects. Tables and previews show this. */
  describe?(key: string, entries: unknown[], card: Thing): string;
}
