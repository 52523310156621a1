import type { MapContent, SkirmishEpisode } from '../../../../../engine/generated/skirmish';
import * as clips from '../../../../../engine/skirmish/editing/map/clips';
import {
  erased,
  inkAt,
  inkedCells,
  painted,
  patchAround,
  unpainted,
} from '../../../../../engine/skirmish/editing/map/painting';
import { gridOf } from '../../../../../engine/skirmish/map/board';
import { faded } from '../../../../board/art/brush';
import { Selection } from '../../../../editor/canvas/selection.svelte';
import type { Paints } from '../../../../editor/canvas/tool';
import { drawingTools } from '../../../../editor/canvas/tools/drawing-tools';
import type { Editor } from '../../../../editor/editor.svelte';
import { label } from '../../../../editor/maps/label-tool';
import { MapStudio } from '../../../../editor/maps/map-studio.svelte';
import { type Swatch, SWATCHES, swatchOf } from './inks';
import type { OverlayKind } from './overlays';
import { door, doubleDoor, room } from './tools';

const NO_MAP: MapContent = { id: '', name: '', rows: ['#'] };

export class Studio extends MapStudio<MapContent, SkirmishEpisode> {
  readonly selection: Selection<MapContent, clips.Clip>;
  swatch: Swatch = $state.raw(SWATCHES[0]);
  overlay: OverlayKind = $state('rooms');

  constructor(editor: Editor<SkirmishEpisode>) {
    super(editor, gridOf, NO_MAP);
    const { easel } = this;
    this.selection = new Selection(easel, clips);
    easel.tools = [
      ...drawingTools(easel, this.selection),
      room(easel),
      door(easel),
      doubleDoor(easel),
      label(this),
    ];
  }

  choose(swatch: Swatch): void {
    this.swatch = swatch;
    this.easel.takePaintingTool();
  }

  protected paints(): Paints<MapContent> {
    return {
      painted: (map, cells) => painted(map, cells, this.swatch.ink),
      erased: (map, cells) =>
        this.easel.tool.paints ? unpainted(map, cells, this.swatch.ink) : erased(map, cells),
      patchAround,
      pick: (map, cell) => this.choose(swatchOf(inkAt(map, cell))),
      preview: (pen, cells) => pen.fill(inkedCells(cells, this.swatch.ink), faded(this.swatch.colour, 0.7)),
    };
  }
}

export function studioOf(editor: Editor<SkirmishEpisode>): Studio {
  return editor.remember('map-studio', () => new Studio(editor));
}
