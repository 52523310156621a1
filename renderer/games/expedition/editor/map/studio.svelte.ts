import { pointer } from '../../../../../engine/core/problems';
import * as clips from '../../../../../engine/expedition/editing/map/clips';
import { draftGrid } from '../../../../../engine/expedition/editing/map/draft';
import { hasWall, withWalls } from '../../../../../engine/expedition/editing/map/features';
import {
  erased,
  inkAt,
  inkedCells,
  painted,
  patchAround,
} from '../../../../../engine/expedition/editing/map/painting';
import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
import { faded } from '../../../../board/art/brush';
import type { Camera } from '../../../../board/camera';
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
import { isSameGrid } from '../../chart/plan';
import { type Swatch, SWATCHES, swatchOf } from './inks';
import type { OverlayKind } from './overlays';
import { type Positions, positionsOf } from './positions.svelte';
import { colourOf, STONE_SHARE } from './sketch';
import { label } from './tools/label';
import { link } from './tools/link';
import { pieces } from './tools/pieces';

/** Stands in for the moment between the deletion of the last map and the closing of its canvas. */
const NO_MAP: MapContent = { id: '', name: '', grid: 'square', rows: ['#'] };

/** All that the author has chosen in the map editor. It outlives the section, and is no part of the episode. */
export class Studio {
  readonly easel: Easel<MapContent>;
  readonly selection: Selection<MapContent, clips.Clip>;
  readonly positions: Positions;
  /** By the map's id. */
  readonly cameras = new Map<string, Camera>();
  swatch: Swatch = $state.raw(SWATCHES[0]);
  /** The id of the card whose piece is set out next. */
  piece = $state('');
  overlay: OverlayKind = $state('none');
  die = $state(3);
  /** Counts the maps that have been opened, so that a canvas lasts for as long as its map is open. */
  sitting = $state(0);
  private open?: { index: number; map: MapContent };

  constructor(readonly editor: Editor<ExpeditionEpisode>) {
    const easel = new Easel(editor, this.subject(), this.paints());
    this.easel = easel;
    this.selection = new Selection(easel, clips);
    this.positions = positionsOf(editor);
    easel.tools = [
      ...[brush, line, rectangle, fill, eraser, picker].map((tool) => tool(easel)),
      select(easel, this.selection),
      HAND,
      barrier(easel, { ...WALL, isOn: hasWall, built: withWalls }),
      ...[link, label, pieces].map((tool) => tool(this)),
    ];
  }

  get index(): number {
    return this.editor.place.indexIn('maps');
  }

  get path(): string {
    return pointer('/maps', this.index);
  }

  get map(): MapContent {
    return this.editor.episode.maps[this.index] ?? NO_MAP;
  }

  choose(swatch: Swatch): void {
    this.swatch = swatch;
    this.easel.takePaintingTool();
  }

  /** Call whenever `map` has changed. What is remembered of a map follows it to a new id. */
  follow(): void {
    const { index, map, open, cameras, positions } = this;
    this.open = { index, map };
    if (!open || open.map === map) return;
    const isGone = !this.editor.episode.maps.some(({ id }) => id === open.map.id);
    const isRenamed = isGone && index === open.index && map.rows === open.map.rows;
    if (isRenamed) {
      if (cameras.has(open.map.id)) cameras.set(map.id, cameras.get(open.map.id)!);
      cameras.delete(open.map.id);
      positions.set(map, positions.on(open.map));
      positions.set(open.map, {});
    }
    const isAnother = map.id !== open.map.id && !isRenamed;
    if (isAnother) this.sitting++;
    if (isAnother || !isSameGrid(draftGrid(map), draftGrid(open.map))) this.easel.reset();
  }

  private subject(): Subject<MapContent> {
    const { editor } = this;
    return {
      read: () => this.map,
      gridOf: draftGrid,
      write: (text, map, gesture) =>
        editor.replace(
          text,
          { ...editor.episode, maps: editor.episode.maps.with(this.index, map) },
          { gesture },
        ),
    };
  }

  private paints(): Paints<MapContent> {
    return {
      painted: (map, cells) => painted(map, cells, this.swatch),
      erased,
      patchAround,
      pick: (map, cell) => {
        const swatch = swatchOf(inkAt(map, cell));
        if (swatch) this.choose(swatch);
        else this.easel.take('eraser');
      },
      preview: (pen, cells) =>
        pen.fill(inkedCells(cells, this.swatch), faded(colourOf(this.swatch), 0.7), STONE_SHARE),
    };
  }
}

export function studioOf(editor: Editor<ExpeditionEpisode>): Studio {
  return editor.remember('map-studio', () => new Studio(editor));
}
