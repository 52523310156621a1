import type { SkirmishEpisode } from '../../../../engine/generated/skirmish';
import type { Faces, PrintedMap } from '../../../../engine/skirmish/print/faces';
import { skirmishPrinting } from '../../../../engine/skirmish/print/printing';
import { CREDIT } from '../../../../engine/skirmish/text/rulebook';
import type { Design, PrintModule } from '../../../print/print-module';
import { paintCover } from '../cover/cover';
import CharacterSheet from './CharacterSheet.svelte';
import FigureFace from './FigureFace.svelte';
import { mapArtOf } from './map-art';
import MapOverlay from './MapOverlay.svelte';
import SecretFace from './SecretFace.svelte';
import StandeeFace from './StandeeFace.svelte';
import TileFace from './TileFace.svelte';
import TokenFace from './TokenFace.svelte';

const DESIGNS: Record<keyof Faces, Design> = {
  'character-sheet': CharacterSheet,
  standee: StandeeFace,
  figure: FigureFace,
  token: TokenFace,
  secret: SecretFace,
  tile: TileFace,
};

const module: PrintModule<SkirmishEpisode> = {
  printing: skirmishPrinting,
  designs: DESIGNS,
  boards: { artOf: ({ content }) => mapArtOf(content as PrintedMap), Overlay: MapOverlay },
  booklet: {
    imprint: {
      credit: CREDIT,
      needs: () => ['a ten-sided die', 'a coin', 'pencils', 'a rubber'],
      painting: ({ id }) => ({ design: 'painted-cover', content: id }),
    },
    paintCover,
    symbols: {},
  },
};

export default module;
