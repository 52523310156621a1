// How to turn the printed pages into a game, for the layout that they were printed in.
import { numbered, paragraph } from '../../core/rulebook';
import { type Cutout, type Inventory, isFolded } from '../components';
import type { PrintSettings } from '../job';
import type { LeafletBlock, Section } from './blocks';

export type Diagram = 'long' | 'short' | 'fold' | 'single' | 'standee' | 'screen' | 'map';

const PAPER_NAMES: Record<PrintSettings['paper'], string> = { a4: 'A4', letter: 'Letter' };

function diagram(content: Diagram): LeafletBlock {
  return { kind: 'figure', face: { design: 'assembly-diagram', content, width: 240, height: 56 } };
}

const steps = (...texts: string[]): LeafletBlock => numbered(...texts.map((text) => [text]));

function sidesNote({ layout, flip, order }: PrintSettings): string {
  if (layout !== 'duplex') return 'Print on one side only.';
  return order === 'alternate'
    ? `Print on both sides, flipping on the ${flip} edge.`
    : `Print on one side, and stop before the first page marked “back”. Turn the sheets marked “Feed again” over their ${flip} edge, put them back in the same order, and print the rest. Try one sheet first.`;
}

function printing(settings: PrintSettings): Section {
  const size = `Use ${PAPER_NAMES[settings.paper]} paper at actual size (100%), never “fit to page”. Check the scale bar at the foot of a sheet with a ruler.`;
  return {
    title: 'Printing',
    blocks: [
      paragraph(size, sidesNote(settings)),
      ...(settings.layout === 'duplex' ? [diagram(settings.flip)] : []),
    ],
  };
}

function cutting({ layout, cutMarks, bleed }: PrintSettings): Section {
  const cut = [
    cutMarks ? 'Cut from mark to mark.' : 'Cut along the edges of each piece.',
    ...(bleed ? ['The colour runs a little past each cut; throw those strips away.'] : []),
  ].join(' ');
  const blocks = {
    duplex: [steps('Use thin card if your printer takes it, and work from the front of each sheet.', cut)],
    fold: [
      steps(
        'Fold each sheet that has a dashed line across it along that line, with the print outside.',
        'Glue the halves together, and let them dry under a book.',
        cut,
      ),
      diagram('fold'),
    ],
    single: [
      steps(
        cut,
        'Where a piece has two different sides, they are printed one after the other. Glue them back to back.',
        'Other cards have no backs. Sleeve each with an old playing card, and keep the decks apart.',
      ),
      diagram('single'),
    ],
  };
  return { title: 'Cards and tokens', blocks: blocks[layout] };
}

const STANDEES: Section = {
  title: 'Standees',
  blocks: [
    paragraph(
      'Cut out each strip whole. Fold it back on each dashed line, and glue one foot under the other.',
    ),
    diagram('standee'),
  ],
};

const SCREENS: Section = {
  title: 'Screens',
  blocks: [
    paragraph(
      'Fold each screen in half along its length with the print outside, and glue it. Bend its wings towards the side with the rules, so that it stands.',
    ),
    diagram('screen'),
  ],
};

const TILES: Section = {
  title: 'Tiles',
  blocks: [
    paragraph(
      'Tiles lie flatter on cardboard. Hold one up to the light: nothing that is played face down may show through.',
    ),
  ],
};

const MAPS: Section = {
  title: 'Maps',
  blocks: [
    paragraph(
      'Each map begins with a key, which shows how its parts lie. Cut each part along its solid lines. In the order of their numbers, glue each on its neighbours, so that the diamonds are whole.',
    ),
    diagram('map'),
  ],
};

export function assemblySections({ cutouts, boards }: Inventory, settings: PrintSettings): Section[] {
  const forAny = (shape: Cutout['shape'], section: Section): Section[] =>
    cutouts.some((cutout) => cutout.shape === shape) ? [section] : [];
  return [
    printing(settings),
    ...(cutouts.every(isFolded) ? [] : [cutting(settings)]),
    ...forAny('tile', TILES),
    ...forAny('standee', STANDEES),
    ...forAny('screen', SCREENS),
    ...(boards.length > 0 ? [MAPS] : []),
  ];
}
