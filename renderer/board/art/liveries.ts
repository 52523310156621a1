/** Whose colours something wears. */
export type Livery = 'blue' | 'yellow' | 'red' | 'green' | 'neutral';

export interface LiveryLook {
  name: string;
  /** Dark enough to carry an ivory emblem. */
  colour: string;
  /** For text and lines on the dark table. */
  bright: string;
  /** Tells it from the others without its colour: as an emblem, and as a path that fills ±10 about (0, 0). */
  sign: string;
  outline: string;
}

export const LIVERIES: Record<Livery, LiveryLook> = {
  blue: {
    name: 'Blue',
    colour: '#2661b4',
    bright: '#82b6ff',
    sign: 'plain-circle',
    outline: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z',
  },
  yellow: {
    name: 'Yellow',
    colour: '#b8860b',
    bright: '#ffd957',
    sign: 'round-star',
    outline: 'M0-10L3.1-3.5L10-2.5L5 2.4L6.2 9.3L0 6L-6.2 9.3L-5 2.4L-10-2.5L-3.1-3.5z',
  },
  red: {
    name: 'Red',
    colour: '#ad2a27',
    bright: '#ff8c7d',
    sign: 'diamonds',
    outline: 'M0-10L8 0L0 10L-8 0z',
  },
  green: {
    name: 'Green',
    colour: '#25794a',
    bright: '#7fdc9c',
    sign: 'plain-square',
    outline: 'M-7-7h14v14h-14z',
  },
  neutral: {
    name: 'Neutral',
    colour: '#6b6470',
    bright: '#ddd6df',
    sign: 'health-normal',
    outline: 'M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z',
  },
};
