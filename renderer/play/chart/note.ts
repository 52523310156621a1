export interface NoteLine {
  text: string;
  tone?: 'good' | 'risk' | 'refusal' | 'quiet';
}

/** What is said of the tile that is pointed at. */
export interface Note {
  title: string;
  lines: NoteLine[];
}

/** What is on a square, and then whatever its note adds to that, as one text to be spoken. */
export function withNote(sentences: readonly string[], note: Note | null): string {
  const lines = note ? [note.title, ...note.lines.map(({ text }) => text)] : [];
  const added = lines.filter(Boolean).map((line) => line.replace(/(?<![.!?])$/, '.'));
  return [...new Set([...sentences, ...added])].join(' ');
}
