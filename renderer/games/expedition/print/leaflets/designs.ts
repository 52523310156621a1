import type { Design } from '../../../../print/print-module';

export const LEAFLET_DESIGNS: Record<string, Design> = {};
