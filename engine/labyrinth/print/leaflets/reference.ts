// The rules in short, and the key to the rooms. The screens carry both, and so does a page of the booklet.
import { glossary, paragraph } from '../../../core/rulebook';
import { capitalised } from '../../../core/words';
import type { Leaflet } from '../../../print/components';
import { type Edge, type PrintedTerrain, SQUARE_SIGNS, TERRAIN_NAMES } from '../../rooms/terrain';
import { EDGE_NAMES, EDGE_TEXTS, MIST_TEXT, TERRAIN_TEXTS } from '../../text/terrain-text';
import { type KeyEntry, type Reminder, sizedFace } from '../faces';
import { possibleRooms } from '../needs';
import type { Stock } from '../stock';

export const REMINDERS: Reminder[] = [
  {
    title: 'Your turn',
    points: [
      {
        text: 'Play an action card and spend up to that many action points (AP). Take them all back when none is left. The game opens with the lowest, and no card may be more than 1 above the highest yet played.',
      },
      {
        term: 'Reveal',
        emblem: 'torch',
        text: '1 AP: turn up a room that your character has an opening onto. Place its tokens; an opponent places your objects.',
      },
      {
        term: 'Rotate',
        emblem: 'clockwise-rotation',
        text: '1 AP, on a gear: a quarter turn of that room or its twin, as its own arrow shows.',
      },
      {
        term: 'Move',
        emblem: 'walking-boot',
        text: '1 AP: steps up to your speed, never diagonal. Take, drop and swap on the way.',
      },
      { term: 'Jump', emblem: 'jump-across', text: '1 AP and a jump card: cross one obstacle.' },
      {
        term: 'Attack',
        emblem: 'crossed-swords',
        text: '1 AP: name an adjacent enemy that was not wounded this turn.',
      },
    ],
  },
  {
    title: 'Combat',
    points: [
      {
        text: 'Unwounded characters of both colours join in if they are adjacent to an opposing fighter. Each side adds a secret combat card to its strengths.',
      },
      { text: 'Losers are wounded, and a wounded loser dies. A tie does nothing. Only the 0 comes back.' },
    ],
  },
  {
    title: 'Scoring',
    points: [
      {
        text: 'Escape by another colour’s line, or kill an enemy: 1 victory point (VP), unless a card or the scenario says otherwise.',
      },
    ],
  },
];

const EDGES: Edge[] = ['wall', 'gate', 'slit'];
/** Of the key in the booklet, in points. */
const KEY = { width: 510, row: 40, columns: 2 };

/** Only what the pack's rooms show. */
export function keyOf({ games, isWhole }: Stock): KeyEntry[] {
  const plans = games
    .flatMap((table) => (isWhole ? table.rooms : possibleRooms(table)))
    .map(({ plan }) => plan);
  const terrains = (Object.keys(SQUARE_SIGNS) as PrintedTerrain[]).filter(
    (terrain) => terrain !== 'floor' && plans.some((plan) => plan.terrain.includes(terrain)),
  );
  const mist: KeyEntry = { sample: { terrain: 'floor', mist: true }, term: 'Mist', text: MIST_TEXT };
  return [
    ...EDGES.filter((edge) => plans.some(({ edges }) => edges.includes(edge))).map((edge) => ({
      sample: { edge },
      term: capitalised(EDGE_NAMES[edge]),
      text: EDGE_TEXTS[edge],
    })),
    ...terrains.map((terrain) => ({
      sample: { terrain },
      term: capitalised(TERRAIN_NAMES[terrain]),
      text: TERRAIN_TEXTS[terrain],
    })),
    ...(plans.some((plan) => plan.mist.includes(true)) ? [mist] : []),
  ];
}

export function referencePage(stock: Stock): Leaflet {
  const key = keyOf(stock);
  const size = { width: KEY.width, height: KEY.row * Math.ceil(key.length / KEY.columns) };
  return {
    id: 'reference',
    name: 'Reference',
    part: 'reference',
    isOnePage: true,
    sections: [
      ...REMINDERS.map(({ title, points }) => ({
        title,
        blocks: points.map(({ term, emblem, text }) =>
          term ? glossary({ term, emblem, prose: [text] }) : paragraph(text),
        ),
      })),
      {
        title: 'Key to the rooms',
        isWide: true,
        blocks: [{ kind: 'figure', face: sizedFace('key', key, size) }],
      },
    ],
  };
}
