import { type Chapter, glossary, ours, paragraph, type Passage } from '../../../core/rulebook';
import { capitalised } from '../../../core/words';
import { BRIDGE_LOAD, type Edge, type Terrain, TERRAIN_NAMES } from '../../rooms/terrain';
import { EDGE_EMBLEMS, MIST_EMBLEM, TERRAIN_EMBLEMS } from '../emblems';
import { EDGE_NAMES, EDGE_TEXTS, MIST_TEXT, TERRAIN_TEXTS } from '../terrain-text';

type Prose = string | Passage;

function square(terrain: Terrain, ...prose: Prose[]): Parameters<typeof glossary>[0] {
  return { term: capitalised(TERRAIN_NAMES[terrain]), emblem: TERRAIN_EMBLEMS[terrain], prose };
}

function edge(kind: Edge, ...details: Prose[]): Parameters<typeof glossary>[0] {
  return {
    term: capitalised(EDGE_NAMES[kind]),
    emblem: EDGE_EMBLEMS[kind],
    prose: [EDGE_TEXTS[kind], ...details],
  };
}

export function terrain(): Chapter {
  return {
    id: 'terrain',
    title: 'Terrain',
    blocks: [
      paragraph(
        'Anyone can enter ground and stop on it. An obstacle takes a jump, a rope, flight or a trait. A token that is left on a deadly square with nothing to hold it dies, or is destroyed. Being able to cross a square gives no right to stop there.',
        'Where a rule asks for floor, only plain floor will do.',
      ),
      glossary(
        square('gear', 'It is ground.', TERRAIN_TEXTS.gear),
        edge('wall'),
        edge('gate', 'It starts closed. Once broken, it never closes again.'),
        edge('slit'),
        square('pit', TERRAIN_TEXTS.pit),
        square('rift', TERRAIN_TEXTS.rift),
        square('lava', TERRAIN_TEXTS.lava),
        square(
          'water',
          'An obstacle, but not a deadly one. A character with some speed and no object may swim into it, and that one step is a whole move. Leaving it for ground is a normal move. A swimmer may carry a wounded friend, and a flyer with no object may stop here. Objects sink. Swimmers are safe from fire, but one who hangs on a rope is not.',
        ),
        square(
          'waterfall',
          'Only one who is at home in it may enter and stop. Flying and incorporeal characters cross it.',
          ours('For all others it is a rift, on which a rope is no help.'),
        ),
        square(
          'rocks',
          'A deadly obstacle, where a rope is no help. An object that shields from rocks lets its carrier cross, or anyone if it lies here. Stopping always kills.',
          ours('Anyone may step in, to die there.'),
        ),
        {
          ...square(
            'water-bridge',
            `Ground for a printed strength of up to ${BRIDGE_LOAD}, and an obstacle for anyone stronger. If one of those is left on it without a rope, it breaks, and becomes the water or lava below.`,
          ),
          term: 'Small bridge',
        },
        square('large-bridge', TERRAIN_TEXTS['large-bridge']),
        {
          term: 'Mist',
          emblem: MIST_EMBLEM,
          prose: [
            MIST_TEXT,
            'Those in it can see out, and can be fought. It lies over other terrain, and no token is placed in it.',
          ],
        },
        square(
          'obstacle',
          'It blocks sight. Flying and incorporeal characters cross it, but nothing jumps it or stops on it.',
        ),
        square(
          'pedestal',
          TERRAIN_TEXTS.pedestal,
          'It holds only one.',
          ours('Taking it needs a free hand.'),
        ),
        square(
          'fountain',
          TERRAIN_TEXTS.fountain,
          'That character may act again at once. A fountain is magic.',
        ),
        square(
          'library',
          'A 3D obstacle, too tall to fly over. It holds one secret neutral scroll, drawn by chance. For 1 AP an adjacent character with a free hand takes the scroll and shows it.',
          ours('When no scroll is left to draw, a library is empty.'),
        ),
        square(
          'pentacle',
          'It is ground. While the unwounded characters on it are all of one colour, that colour holds 1 extra VP.',
          ours('The wounded neither hold it nor contest it.'),
        ),
        square('rubble', TERRAIN_TEXTS.rubble, 'Nothing jumps it or stops on it.'),
      ),
    ],
  };
}
