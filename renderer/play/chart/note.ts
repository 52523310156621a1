export interface NoteLine {
  text: string;
  tone?: 'good' | 'risk' | 'refusal' | 'quiet';
}

/** What is said of the tile that is pointed at. */
export interface Note {
  title: string;
  lines: NoteLine[];
}
