/** A kind of card that can be kept in a spreadsheet. */
export interface SheetKind {
  /** Its list in the episode, which also names its file. */
  list: string;
}
