import type { DeedName } from '../../../engine/labyrinth/actions';
import type { Card, CardKind } from '../../../engine/labyrinth/content/cards';
import type { Seat } from '../../../engine/labyrinth/content/seats';
import { TERRAIN_EMBLEMS, TRAIT_EMBLEMS } from '../../../engine/labyrinth/text/emblems';
import { mix } from '../../board/art/brush';
import type { Livery } from '../../board/art/liveries';

export * from '../../../engine/labyrinth/text/emblems';
export * from '../../board/art/liveries';

/** A token of no seat is neutral. */
export function liveryOf(seat: Seat | undefined, kind: CardKind = 'character'): Livery {
  return (kind === 'object' ? seat?.objectColour : seat?.colour) ?? 'neutral';
}

export const DEFAULT_EMBLEMS = { character: 'barbute', object: 'swap-bag', episode: 'maze' };

export function emblemOf({ kind, content }: Pick<Card, 'kind' | 'content'>): string {
  return content.emblem ?? DEFAULT_EMBLEMS[kind];
}

export const STAT_EMBLEMS = {
  speed: 'walking-boot',
  strength: 'biceps',
  points: 'laurel-crown',
  wounded: 'bleeding-wound',
  room: 'maze',
  faceDown: 'maze',
};

export type PlayingCardKind = 'action' | 'jump' | 'combat';

export const PLAYING_CARD_LOOKS: Record<PlayingCardKind, { label: string; emblem: string }> = {
  action: { label: 'Action', emblem: 'hourglass' },
  jump: { label: 'Jump', emblem: 'jump-across' },
  combat: { label: 'Combat', emblem: 'crossed-swords' },
};

const PAIR_TINTS = [
  ...['#a8793f', '#5f8196', '#7d8c4c', '#a05f52', '#7f6c9e', '#4e8d7f', '#a39256', '#9a6480'],
  ...['#5d6fa3', '#b0693a', '#5f8a5c', '#8a8a8f'],
];

/** Twins share the tint of their flagstones, as well as their number. */
export function pairTint(number: number): string {
  const index = Math.max(0, number - 1);
  const tintAt = (place: number): string => PAIR_TINTS[place % PAIR_TINTS.length];
  // Past the end of the list, the tints come again, darker and then paler.
  const lap = Math.floor(index / PAIR_TINTS.length) % 3;
  return [tintAt(index), mix(tintAt(index + 5), '#2a2028', 0.35), mix(tintAt(index + 9), '#d8d0c0', 0.22)][
    lap
  ];
}

export const TWIN_EMBLEMS = {
  clockwise: 'clockwise-rotation',
  'counter-clockwise': 'anticlockwise-rotation',
};

/** A deed that comes from a trait has the trait's emblem. */
export const DEED_EMBLEMS: Record<DeedName, string> = {
  ...TRAIT_EMBLEMS,
  move: STAT_EMBLEMS.speed,
  jump: PLAYING_CARD_LOOKS.jump.emblem,
  reveal: 'torch',
  rotate: TWIN_EMBLEMS.clockwise,
  attack: PLAYING_CARD_LOOKS.combat.emblem,
  search: 'magnifying-glass',
  bathe: TERRAIN_EMBLEMS.fountain,
  tap: 'tap',
  pump: 'valve',
};
