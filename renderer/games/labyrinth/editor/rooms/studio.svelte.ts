import { pointer } from '../../../../../engine/core/problems';
import type { LabyrinthEpisode, Pair } from '../../../../../engine/generated/labyrinth';
import { TWIN_FIELDS } from '../../../../../engine/labyrinth/content/catalogue';
import * as clips from '../../../../../engine/labyrinth/editing/rooms/clips';
import {
  erased,
  inkAt,
  painted,
  patchAround,
  withEdges,
} from '../../../../../engine/labyrinth/editing/rooms/painting';
import { edgeAt, sideAt, siteOf, SPREAD } from '../../../../../engine/labyrinth/editing/rooms/spread';
import { blankEpisode } from '../../../../../engine/labyrinth/editing/templates';
import type { Edge } from '../../../../../engine/labyrinth/rooms/terrain';
import { Camera } from '../../../../board/camera';
import { Easel, type Subject } from '../../../../editor/canvas/easel.svelte';
import { Selection } from '../../../../editor/canvas/selection.svelte';
import type { Paints } from '../../../../editor/canvas/tool';
import { barrier, WALL } from '../../../../editor/canvas/tools/barrier';
import { brush } from '../../../../editor/canvas/tools/brush';
import { eraser } from '../../../../editor/canvas/tools/eraser';
import { fill } from '../../../../editor/canvas/tools/fill';
import { HAND } from '../../../../editor/canvas/tools/hand';
import { line } from '../../../../editor/canvas/tools/line';
import { picker } from '../../../../editor/canvas/tools/picker';
import { rectangle } from '../../../../editor/canvas/tools/rectangle';
import { select } from '../../../../editor/canvas/tools/select';
import type { Editor } from '../../../../editor/editor.svelte';
import { paintSwatch } from '../../art/room-painter';
import { type Swatch, swatchOf } from './inks';
import { SHEET } from './sheet';

/** Stands in for the moment between the deletion of the last pair and the closing of its canvas. */
const [NO_PAIR] = blankEpisode().pairs;

const BARRIERS: Record<Exclude<Edge, 'open'>, typeof WALL> = {
  wall: {
    ...WALL,
    hint: 'Drag along the lines between squares, or the border. Start on a wall to remove walls.',
  },
  gate: {
    id: 'gate',
    label: 'Portcullis',
    plural: 'portcullises',
    icon: 'M3 4h18M3 9h18M3 14h18M6 4v16M12 4v17M18 4v16',
    shortcut: 'P',
    hint: 'Click a line between two squares. Click a portcullis to remove it.',
  },
  slit: {
    id: 'slit',
    label: 'Arrow slit',
    plural: 'arrow slits',
    icon: 'M4 4h16v16H4ZM12 7v10M9.5 11h5',
    shortcut: 'S',
    hint: 'Click a line for a wall that those at it can see through. Click again to remove it.',
  },
};

/** All that the author has chosen in the room editor. It outlives the section, and is no part of the episode. */
export class Studio {
  readonly easel: Easel<Pair>;
  readonly selection: Selection<Pair, clips.Clip>;
  readonly camera = new Camera(SHEET);
  swatch: Swatch = $state.raw(swatchOf('pit'));
  /** The rooms can be turned, and not drawn on. */
  isTurning = $state(false);

  constructor(readonly editor: Editor<LabyrinthEpisode>) {
    const easel = new Easel(editor, this.subject(), this.paints());
    this.easel = easel;
    this.selection = new Selection(easel, clips);
    // The flagstones show the squares.
    easel.showsGrid = false;
    easel.tools = [
      ...[brush, line, rectangle, fill, eraser, picker].map((tool) => tool(easel)),
      select(easel, this.selection),
      HAND,
      ...Object.entries(BARRIERS).map(([edge, face]) =>
        barrier(easel, {
          ...face,
          fits: (seam) => sideAt(seam) !== undefined,
          isOn: (pair, seam) => edgeAt(pair, seam) === edge,
          built: (pair, seams, builds) => withEdges(pair, seams, builds ? (edge as Edge) : 'open'),
        }),
      ),
    ];
  }

  get index(): number {
    return this.editor.place.indexIn('pairs');
  }

  get path(): string {
    return pointer('/pairs', this.index);
  }

  get pair(): Pair {
    return this.editor.episode.pairs[this.index] ?? NO_PAIR;
  }

  pathOf(twin: keyof typeof TWIN_FIELDS): string {
    return pointer(this.path, TWIN_FIELDS[twin]);
  }

  choose(swatch: Swatch): void {
    this.swatch = swatch;
    this.isTurning = false;
    this.easel.takePaintingTool();
  }

  private subject(): Subject<Pair> {
    const { editor } = this;
    return {
      read: () => this.pair,
      gridOf: () => SPREAD,
      write: (label, pair, gesture) =>
        editor.replace(
          label,
          { ...editor.episode, pairs: editor.episode.pairs.with(this.index, pair) },
          { gesture },
        ),
    };
  }

  private paints(): Paints<Pair> {
    return {
      painted: (pair, cells) => painted(pair, cells, this.swatch.ink),
      erased: (pair, cells) => erased(pair, cells, this.easel.tool.paints && this.swatch.ink === 'mist'),
      patchAround,
      pick: (pair, cell) => {
        const ink = inkAt(pair, cell);
        if (ink) this.choose(swatchOf(ink));
      },
      preview: (pen, cells) => {
        const { ink, sample } = this.swatch;
        for (const cell of cells.filter(siteOf).slice(ink === 'gear' ? -1 : 0)) {
          pen.at(cell, (context) => {
            // In a corner, so that the square itself can still be seen.
            context.scale(0.44, 0.44);
            paintSwatch(context, sample);
          });
        }
      },
    };
  }
}

export function studioOf(editor: Editor<LabyrinthEpisode>): Studio {
  return editor.remember('room-studio', () => new Studio(editor));
}
