import type { Theme } from '../../../../engine/generated/expedition';
import type { Context } from '../../../board/art/brush';
import type { Chance } from '../../../board/art/noise';
import type { Point } from '../../../board/scene';
import { bareTree, cactus, conifer, crag, oak, reeds, type Silhouette } from './silhouettes';

/** The light and the lie of the land in one theme. */
export interface Mood {
  /** From the zenith down to the horizon. */
  sky: [string, string, string, string];
  /** The land nearest to the eye. Farther land fades from this through `distance` into the sky. */
  shadow: string;
  distance: string;
  /** The open ground that the road crosses. */
  ground: string;
  glow: string;
  /** How high the far ridges rise, as a share of the picture, and how sharp they are from 0 to 1. */
  relief: number;
  jaggedness: number;
  water?: boolean;
  snow?: boolean;
  /** The first also grows on the far ridges, and frames the view. */
  growth: Silhouette[];
  /** From 0 (bare) to 1 (unbroken forest). */
  density: number;
}

/** A cover that is being painted. It is always HEIGHT units high. */
export interface Poster {
  context: Context;
  width: number;
  mood: Mood;
  seed: number;
  chance: Chance;
  /** Where the portal stands, and the radius of its opening. */
  portal: Point & { radius: number };
}

export const HEIGHT = 600;
export const HORIZON = 365;

export const MOODS: Record<Theme, Mood> = {
  forest: {
    sky: ['#10263a', '#2c5a63', '#b3a56b', '#ffd98a'],
    shadow: '#07130f',
    distance: '#2f6459',
    ground: '#2c5238',
    glow: '#6fe8ff',
    relief: 0.2,
    jaggedness: 0.3,
    growth: [conifer, conifer, conifer, conifer, oak],
    density: 1,
  },
  marsh: {
    sky: ['#14182b', '#2d4350', '#6f8f78', '#d6dc9a'],
    shadow: '#080f0f',
    distance: '#35564f',
    ground: '#2a4234',
    glow: '#c58bff',
    relief: 0.1,
    jaggedness: 0,
    water: true,
    growth: [bareTree, reeds, reeds],
    density: 0.5,
  },
  mountains: {
    sky: ['#191638', '#54396b', '#cc6f6c', '#ffc98a'],
    shadow: '#0e0a1a',
    distance: '#4d3c70',
    ground: '#3a2c4c',
    glow: '#74e6ff',
    relief: 0.42,
    jaggedness: 1,
    snow: true,
    growth: [conifer, crag, conifer],
    density: 0.4,
  },
  coast: {
    sky: ['#121f45', '#37588a', '#d98a7e', '#ffdca0'],
    shadow: '#08101d',
    distance: '#34557c',
    ground: '#2a4452',
    glow: '#7dffd9',
    relief: 0.17,
    jaggedness: 0.7,
    water: true,
    growth: [crag],
    density: 0.16,
  },
  desert: {
    sky: ['#2b1438', '#87344a', '#e8793c', '#ffdb85'],
    shadow: '#1c0a0e',
    distance: '#96432f',
    ground: '#9a4f2a',
    glow: '#66f0ec',
    relief: 0.18,
    jaggedness: 0.15,
    growth: [cactus, crag],
    density: 0.13,
  },
  snow: {
    sky: ['#080f2b', '#173a62', '#3f8c9a', '#c4f0dc'],
    shadow: '#081324',
    distance: '#41689a',
    ground: '#8fb2d2',
    glow: '#ffb862',
    relief: 0.36,
    jaggedness: 1,
    snow: true,
    growth: [conifer],
    density: 0.5,
  },
};
