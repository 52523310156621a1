import { expeditionPrinting } from '../../../../engine/expedition/print/printing';
import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
import type { PrintModule } from '../../../print/print-module';
import { BOARD_PAINTING, MAP_DESIGNS } from './maps/designs';
import { BOOKLET_ART, LEAFLET_DESIGNS } from './leaflets/designs';
import { PIECE_DESIGNS } from './pieces/designs';

const module: PrintModule<ExpeditionEpisode> = {
  printing: expeditionPrinting,
  designs: { ...PIECE_DESIGNS, ...LEAFLET_DESIGNS, ...MAP_DESIGNS },
  boards: BOARD_PAINTING,
  booklet: BOOKLET_ART,
};

export default module;
