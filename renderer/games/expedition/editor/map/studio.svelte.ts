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
import { Selection } from '../../../../editor/canvas/selection.svelte';
import type { Paints } from '../../../../editor/canvas/tool';
import { barrier, WALL } from '../../../../editor/canvas/tools/barrier';
import { drawingTools } from '../../../../editor/canvas/tools/drawing-tools';
import type { Editor } from '../../../../editor/editor.svelte';
import { label } from '../../../../editor/maps/label-tool';
import { MapStudio } from '../../../../editor/maps/map-studio.svelte';
import { type Swatch, SWATCHES, swatchOf } from './inks';
import type { OverlayKind } from './overlays';
import { type Positions, positionsOf } from './positions.svelte';
import { colourOf, STONE_SHARE } from './sketch';
import { link } from './tools/link';
import { pieces } from './tools/pieces';

const NO_MAP: MapContent = { id: '', name: '', grid: 'square', rows: ['#'] };

export class Studio extends MapStudio<MapContent, ExpeditionEpisode> {
  readonly selection: Selection<MapContent, clips.Clip>;
  readonly positions: Positions;
  swatch: Swatch = $state.raw(SWATCHES[0]);
  /** The id of the card whose piece is set out next. */
  piece = $state('');
  overlay: OverlayKind = $state('none');
  die = $state(3);

  constructor(editor: Editor<ExpeditionEpisode>) {
    super(editor, draftGrid, NO_MAP);
    const { easel } = this;
    this.selection = new Selection(easel, clips);
    this.positions = positionsOf(editor);
    easel.tools = [
      ...drawingTools(easel, this.selection),
      barrier(easel, { ...WALL, isOn: hasWall, built: withWalls }),
      link(this),
      label(this),
      pieces(this),
    ];
  }

  choose(swatch: Swatch): void {
    this.swatch = swatch;
    this.easel.takePaintingTool();
  }

  protected override handOver(old: MapContent, renamed: MapContent): void {
    super.handOver(old, renamed);
    this.positions.set(renamed, this.positions.on(old));
    this.positions.set(old, {});
  }

  protected paints(): Paints<MapContent> {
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
