// How a battlegroup and its characters look in a list.
import type { Battlegroup } from '../../../../engine/generated/skirmish';
import type { Profile } from '../../../../engine/skirmish/content/profile';
import { LIVERIES, SUIT_COLOURS, VALUE_EMBLEMS } from '../looks';

export const GROUP_EMBLEM = 'rally-the-troops';

export const groupEmblem = ({ emblem, values }: Battlegroup): string =>
  emblem ?? VALUE_EMBLEMS[values[0]] ?? GROUP_EMBLEM;

export const suitColour = ({ card }: Profile): string =>
  card ? SUIT_COLOURS[card.suit] : LIVERIES.neutral.colour;
