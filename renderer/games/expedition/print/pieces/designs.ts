import type { Design } from '../../../../print/print-module';
import UnitFace from './UnitFace.svelte';

export const PIECE_DESIGNS: Record<string, Design> = { 'unit-front': UnitFace };
