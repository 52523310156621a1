import { capitalised, signed } from '../../../../../engine/core/words';
import { type Likeness, TIER_PIPS, type Token } from '../../../../../engine/expedition/print/pieces/faces';
import type { PieceLook } from '../../../../print/pieces/piece-look';
import { DECK_LOOKS, lookOf, powerEmblem, RESOURCE_LOOKS, STUNNED_EMBLEM, TOKEN_LOOKS } from '../../looks';

const MARKER_LOOKS = {
  round: { colour: '#33261b', emblem: 'sands-of-time' },
  stunned: { colour: '#55606b', emblem: STUNNED_EMBLEM },
  explored: { colour: DECK_LOOKS.tile.colour, emblem: 'footsteps' },
};
const BOON_COLOUR = '#1f6a6b';

export function unitPiece(likeness: Likeness): PieceLook {
  const { kind, place } = likeness;
  const { shape, ...look } = lookOf(likeness, place);
  return { ...look, rim: shape, pips: kind === 'champion' || kind === 'minion' ? 0 : TIER_PIPS[kind] };
}

export function tokenLook(token: Token): PieceLook {
  switch (token.type) {
    case 'map':
      return { ...TOKEN_LOOKS[token.kind], name: capitalised(token.kind) };
    case 'unit':
      return { ...unitPiece(token.likeness), name: token.name };
    case 'minion':
      return { ...unitPiece(token.likeness), figure: String(token.number) };
    case 'coin': {
      const { emblem, ink } = RESOURCE_LOOKS[token.resource];
      return {
        colour: ink,
        emblem,
        figure: String(token.value),
        rim: token.value > 1 ? 'milled' : undefined,
      };
    }
    case 'used': {
      const { colour } = unitPiece(token.likeness);
      return { colour, emblem: powerEmblem(token.power), heading: 'Used', name: token.power.name };
    }
    case 'boon':
      return { colour: BOON_COLOUR, figure: signed(token.amount), name: capitalised(token.label) };
    default:
      return { ...MARKER_LOOKS[token.type], name: capitalised(token.type) };
  }
}
