import type { DeckId } from '../../../engine/expedition/content/decks';
import type { Power, PowerKind, UnitCard } from '../../../engine/expedition/content/unit-cards';
import type { Resource } from '../../../engine/expedition/state';
import { cardNamed, type Table } from '../../../engine/expedition/table';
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

export const DECK_LOOKS: Record<DeckId, { label: string; colour: string; emblem: string }> = {
  tile: { label: 'Tiles', colour: '#80602f', emblem: 'compass' },
  wilderness: { label: 'Wilderness', colour: '#3b6b40', emblem: 'pine-tree' },
  dungeon: { label: 'Dungeon', colour: '#4b5266', emblem: 'dungeon-gate' },
  spawn: { label: 'Spawn', colour: '#862430', emblem: 'evil-eyes' },
  'wilderness-challenge': { label: 'Wilderness challenge', colour: '#1f6a6b', emblem: 'direction-signs' },
  'dungeon-challenge': { label: 'Dungeon challenge', colour: '#5a3d80', emblem: 'skeleton-key' },
};

/** `colour` shows on the dark table, and `ink` on paper. */
export const RESOURCE_LOOKS: Record<Resource, { emblem: string; colour: string; ink: string }> = {
  health: { emblem: 'hearts', colour: 'var(--health)', ink: '#a52a22' },
  energy: { emblem: 'power-lightning', colour: 'var(--energy)', ink: '#1c6396' },
  gold: { emblem: 'two-coins', colour: 'var(--gold)', ink: '#86600a' },
  experience: { emblem: 'round-star', colour: 'var(--experience)', ink: '#613ea6' },
};

export const STAT_EMBLEMS = {
  skill: 'bullseye',
  damage: 'broadsword',
  rating: 'checked-shield',
  dice: 'perspective-dice-six',
};

export const STUNNED_EMBLEM = 'knocked-out-stars';

const POWER_EMBLEMS: Record<PowerKind, string> = {
  talent: 'laurel-crown',
  ability: 'magic-swirl',
  item: 'knapsack',
};

export function powerEmblem({ emblem, kind }: Pick<Power, 'emblem' | 'kind'>): string {
  return emblem ?? POWER_EMBLEMS[kind];
}

export interface UnitLook {
  colour: string;
  emblem: string;
  shape: 'round' | 'spiked';
}

const CHAMPION_EMBLEMS = [
  'visored-helm',
  'hood',
  'wizard-face',
  'barbute',
  'woman-elf-face',
  'dwarf-face',
  'cowled',
  'viking-head',
];
const ENEMY_EMBLEMS: Record<Tier | 'minion', string> = {
  minion: 'imp-laugh',
  easy: 'wolf-head',
  medium: 'orc-head',
  hard: 'crowned-skull',
};

/** `place` tells apart champions whose author gave them no look of their own. */
export function lookOf(
  { kind, colour, emblem }: Pick<UnitCard, 'kind' | 'colour' | 'emblem'>,
  place = 0,
): UnitLook {
  if (kind !== 'champion')
    return { colour: TIER_COLOURS[kind], emblem: emblem ?? ENEMY_EMBLEMS[kind], shape: 'spiked' };
  const index = place % CHAMPION_COLOURS.length;
  return {
    colour: colour ?? CHAMPION_COLOURS[index],
    emblem: emblem ?? CHAMPION_EMBLEMS[index],
    shape: 'round',
  };
}

export function unitLook(table: Table, id: string): UnitLook {
  const card = cardNamed(table, id);
  return lookOf(card, table.cards.indexOf(card));
}
