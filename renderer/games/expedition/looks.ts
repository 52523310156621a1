import type { Tier, TokenKind } from '../../../engine/generated/expedition';

// Every colour here is dark enough to carry an ivory emblem.

export const TOKEN_LOOKS: Record<TokenKind, { colour: string; emblem: string }> = {
  dungeon: { colour: '#4b5266', emblem: 'dungeon-gate' },
  ruin: { colour: '#96692c', emblem: 'ancient-ruins' },
  settlement: { colour: '#3d7a48', emblem: 'village' },
  portal: { colour: '#6a4bb5', emblem: 'magic-portal' },
  hazard: { colour: '#b8441f', emblem: 'wolf-trap' },
};

export const TIER_COLOURS: Record<Tier | 'minion', string> = {
  minion: '#5f5750',
  easy: '#66782a',
  medium: '#b9621b',
  hard: '#9c1f2e',
};

export const CHAMPION_COLOURS: string[] = [
  '#2b66b1',
  '#23855a',
  '#8348ad',
  '#b5841a',
  '#16838f',
  '#b8457a',
  '#4a4fa8',
  '#8a5a36',
];
