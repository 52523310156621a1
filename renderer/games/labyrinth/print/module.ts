import type { LabyrinthEpisode } from '../../../../engine/generated/labyrinth';
import type { Faces } from '../../../../engine/labyrinth/print/faces';
import { labyrinthPrinting } from '../../../../engine/labyrinth/print/printing';
import { CREDIT } from '../../../../engine/labyrinth/text/rulebook';
import type { Design, PrintModule } from '../../../print/print-module';
import { paintCover } from '../cover/cover';
import CardFace from './CardFace.svelte';
import LayoutFigure from './LayoutFigure.svelte';
import MarkerFace from './MarkerFace.svelte';
import RoomKey from './RoomKey.svelte';
import ScoreTrack from './ScoreTrack.svelte';
import ScreenFace from './ScreenFace.svelte';
import StandeeFace from './StandeeFace.svelte';
import TileFace from './TileFace.svelte';
import TokenBack from './TokenBack.svelte';
import TokenFront from './TokenFront.svelte';

const DESIGNS: Record<keyof Faces, Design> = {
  room: TileFace,
  'room-back': TileFace,
  line: TileFace,
  token: TokenFront,
  'token-back': TokenBack,
  standee: StandeeFace,
  marker: MarkerFace,
  'edge-marker': MarkerFace,
  'score-track': ScoreTrack,
  'playing-card': CardFace,
  'token-card': CardFace,
  'token-card-back': CardFace,
  screen: ScreenFace,
  layout: LayoutFigure,
  key: RoomKey,
};

const module: PrintModule<LabyrinthEpisode> = {
  printing: labyrinthPrinting,
  designs: DESIGNS,
  booklet: {
    imprint: {
      credit: CREDIT,
      needs: ({ scenarios = [] }) => [
        'a pencil',
        ...(scenarios.some(({ timer }) => timer) ? ['a timer for the scenarios that ask for one'] : []),
      ],
      painting: ({ id }) => ({ design: 'painted-cover', content: id }),
    },
    paintCover,
    symbols: {},
  },
};

export default module;
