import type { Faces } from '../../../../../engine/expedition/print/pieces/faces';
import type { Design } from '../../../../print/print-module';
import CardFace from './CardFace.svelte';
import PointerFace from './PointerFace.svelte';
import StandeeFace from './StandeeFace.svelte';
import TokenFace from './TokenFace.svelte';

export const PIECE_DESIGNS: Record<keyof Faces, Design> = {
  'unit-front': CardFace,
  'champion-back': CardFace,
  'unit-back': CardFace,
  'deck-card': CardFace,
  'deck-back': CardFace,
  token: TokenFace,
  pointer: PointerFace,
  standee: StandeeFace,
};
