import type { Theme } from '../looks';

export interface Palette {
  paving: 'flags' | 'earth' | 'grass' | 'snow';
  floor: string;
  /** Whether walls are built of blocks, or are bare rock. */
  isBuilt: boolean;
  /** The stones along a wall's edge, and the mass behind them. */
  stone: string;
  depths: string;
  /** What grows or gathers in the corners. */
  growth: string;
  /** What is impassable here. */
  tall: 'pillar' | 'crag' | 'oak' | 'fir';
}

/** Floors are lighter than walls in every theme, so that a grey print reads too. */
export const PALETTES: Record<Theme, Palette> = {
  keep: {
    paving: 'flags',
    floor: '#a8916c',
    isBuilt: true,
    stone: '#66626c',
    depths: '#17141a',
    growth: '#d8b957',
    tall: 'pillar',
  },
  crypt: {
    paving: 'flags',
    floor: '#8f8d9c',
    isBuilt: true,
    stone: '#554a66',
    depths: '#120f1a',
    growth: '#e6e0cf',
    tall: 'pillar',
  },
  mine: {
    paving: 'earth',
    floor: '#a37f58',
    isBuilt: false,
    stone: '#62534b',
    depths: '#18110e',
    growth: '#6b4f36',
    tall: 'crag',
  },
  sewer: {
    paving: 'flags',
    floor: '#879179',
    isBuilt: true,
    stone: '#6b4f43',
    depths: '#101411',
    growth: '#4f7a34',
    tall: 'pillar',
  },
  meadow: {
    paving: 'grass',
    floor: '#7f9c52',
    isBuilt: true,
    stone: '#6f6d68',
    depths: '#23241f',
    growth: '#fff1b0',
    tall: 'oak',
  },
  snow: {
    paving: 'snow',
    floor: '#b9c8d6',
    isBuilt: true,
    stone: '#5a6472',
    depths: '#1c222c',
    growth: '#ffffff',
    tall: 'fir',
  },
};
