// What grows in the empty cells, theme by theme.
import type { MapContent, Theme } from '../../../../engine/generated/expedition';
import { boulder, cottage, dune, hill, mesa, peak, snowyPeak } from './motifs/landforms';
import { variants, type Motif } from './motifs/motif';
import { broadleaf, cactus, deadTree, fir, grass, palm, reeds, snowyFir, willow } from './motifs/plants';
import { floe, lilies, serpent, ship, waves } from './motifs/waters';

/** One kind of scenery, and where it is found. */
export interface Stratum {
  motifs: () => Motif[];
  radius: number;
  spacing: number;
  /** How many of the possible spots are taken. */
  share?: number;
  /** The range of `wildnessAt` that it keeps to. */
  wildness?: [least: number, most: number];
  afloat?: boolean;
}

export interface ChartTheme {
  meadow: string;
  thicket: string;
  road: string;
  /** Water gathers in basins about `size` across, wherever a noise from 0 to 1 is `above` a level. */
  water: { above: number; size: number; shallow: string; deep: string; shore: string };
  strata: Stratum[];
}

const RIPPLES: Stratum = {
  motifs: variants(waves, '#f2f3e2', '#2f5a66'),
  radius: 15,
  spacing: 52,
  share: 0.5,
  afloat: true,
};
const TUFTS: Stratum = { motifs: variants(grass, '#55602c'), radius: 8, spacing: 27, share: 0.4 };
const ROCKS: Stratum = {
  motifs: variants(boulder, '#bdb5a2', '#aaa595'),
  radius: 10,
  spacing: 56,
  share: 0.2,
};

export const CHART_THEMES: Record<Theme, ChartTheme> = {
  forest: {
    meadow: '#cdcb8c',
    thicket: '#74944f',
    road: '#b08a55',
    water: { above: 0.67, size: 380, shallow: '#aed0c2', deep: '#548fa0', shore: '#dfd3a0' },
    strata: [
      {
        motifs: variants(
          broadleaf,
          '#86a551',
          '#9bb05a',
          '#729a52',
          '#86a551',
          '#7c9e4c',
          '#8fa857',
          '#6f9650',
          '#bba650',
        ),
        radius: 26,
        spacing: 35,
        wildness: [0.43, 0.62],
      },
      { motifs: variants(fir, '#4f8055', '#5d8a56'), radius: 27, spacing: 30, wildness: [0.6, 1] },
      { motifs: variants(hill, '#bcc27a'), radius: 30, spacing: 62, share: 0.7, wildness: [0, 0.34] },
      {
        motifs: variants(cottage, '#b0563a', '#b58f4c'),
        radius: 17,
        spacing: 70,
        share: 0.3,
        wildness: [0.33, 0.4],
      },
      { ...TUFTS, wildness: [0, 0.45] },
      ROCKS,
      RIPPLES,
    ],
  },
  marsh: {
    meadow: '#bdbd88',
    thicket: '#6f8556',
    road: '#a08050',
    water: { above: 0.49, size: 230, shallow: '#9fbca4', deep: '#4a7c78', shore: '#a39d68' },
    strata: [
      {
        motifs: variants(willow, '#8ba05c', '#78955e'),
        radius: 25,
        spacing: 40,
        share: 0.85,
        wildness: [0.48, 1],
      },
      { motifs: variants(deadTree, '#7d6a52'), radius: 22, spacing: 60, share: 0.45, wildness: [0, 0.48] },
      { motifs: variants(reeds, '#465a2c'), radius: 14, spacing: 30, share: 0.55 },
      { motifs: variants(reeds, '#3a5232'), radius: 13, spacing: 50, share: 0.3, afloat: true },
      { motifs: variants(lilies, '#93b065'), radius: 12, spacing: 36, share: 0.4, afloat: true },
      TUFTS,
    ],
  },
  mountains: {
    meadow: '#cfc598',
    thicket: '#948d78',
    road: '#a8845a',
    water: { above: 0.73, size: 340, shallow: '#aeccc8', deep: '#4f86a3', shore: '#d8cda8' },
    strata: [
      {
        motifs: variants(peak, '#cbbfa6', '#bfb5a2', '#d0c0a0'),
        radius: 58,
        spacing: 56,
        wildness: [0.36, 1],
      },
      { motifs: variants(hill, '#c2bb8a'), radius: 26, spacing: 50, share: 0.6, wildness: [0.3, 0.46] },
      { motifs: variants(fir, '#5a8058', '#6c8a58'), radius: 18, spacing: 23, wildness: [0, 0.36] },
      { motifs: variants(fir, '#5a8058'), radius: 14, spacing: 34, share: 0.3 },
      { ...ROCKS, share: 0.5 },
      RIPPLES,
    ],
  },
  coast: {
    meadow: '#dcd29c',
    thicket: '#93a862',
    road: '#b48f5a',
    water: { above: 0.38, size: 520, shallow: '#b0d6c8', deep: '#3f8aa3', shore: '#efe0ac' },
    strata: [
      {
        motifs: variants(broadleaf, '#8baa5a', '#7aa05c'),
        radius: 20,
        spacing: 30,
        share: 0.8,
        wildness: [0.5, 1],
      },
      { motifs: variants(hill, '#c6c884'), radius: 26, spacing: 54, share: 0.6, wildness: [0, 0.44] },
      {
        motifs: variants(cottage, '#b0563a', '#56788a'),
        radius: 17,
        spacing: 44,
        share: 0.5,
        wildness: [0.43, 0.5],
      },
      { motifs: variants(ship, '#f8efd6'), radius: 38, spacing: 210, share: 0.55, afloat: true },
      { motifs: variants(serpent, '#4f8f6e'), radius: 36, spacing: 330, share: 0.4, afloat: true },
      { ...ROCKS, share: 0.1, afloat: true },
      TUFTS,
      RIPPLES,
    ],
  },
  desert: {
    meadow: '#eed8a0',
    thicket: '#d39e58',
    road: '#9c6c42',
    water: { above: 0.75, size: 300, shallow: '#9fd4c2', deep: '#3a98a3', shore: '#a9b46a' },
    strata: [
      {
        motifs: variants(mesa, '#d08c56', '#c67c4e'),
        radius: 44,
        spacing: 68,
        share: 0.85,
        wildness: [0.57, 1],
      },
      {
        motifs: variants(dune, '#f1d79a', '#eccb88'),
        radius: 36,
        spacing: 52,
        share: 0.85,
        wildness: [0.3, 0.55],
      },
      { motifs: variants(palm, '#73a055'), radius: 23, spacing: 38, share: 0.7, wildness: [0, 0.3] },
      { motifs: variants(cactus, '#7f9c5c'), radius: 15, spacing: 66, share: 0.35 },
      { ...ROCKS, motifs: variants(boulder, '#d2a06c') },
      { ...TUFTS, motifs: variants(grass, '#8a6630'), share: 0.15 },
    ],
  },
  snow: {
    meadow: '#e9ece4',
    thicket: '#a9bfd0',
    road: '#8f7f6b',
    water: { above: 0.63, size: 380, shallow: '#b6d4dc', deep: '#5489ad', shore: '#f8faf6' },
    strata: [
      { motifs: variants(snowyPeak, '#aeb6c2', '#bcc0c6'), radius: 54, spacing: 56, wildness: [0.54, 1] },
      {
        motifs: variants(snowyFir, '#4c7a6c', '#587f78'),
        radius: 22,
        spacing: 27,
        share: 0.85,
        wildness: [0.33, 0.52],
      },
      { motifs: variants(hill, '#f4f6f2'), radius: 28, spacing: 52, share: 0.7, wildness: [0, 0.33] },
      { motifs: variants(floe, '#f4f8f8'), radius: 15, spacing: 38, share: 0.55, afloat: true },
      { ...ROCKS, motifs: variants(boulder, '#c3c8cc') },
    ],
  },
};

/** A draft may name a theme that does not exist. */
export function themeOf({ theme = 'forest' }: MapContent): ChartTheme {
  return CHART_THEMES[Object.hasOwn(CHART_THEMES, theme) ? theme : 'forest'];
}
