import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
import type { Terrain } from '../../../../board/scene';
import type { Editor } from '../../../../editor/editor.svelte';
import { expeditionTerrain } from '../../chart/terrain';
import { tracingOf, tracingTerrain } from '../underlay/tracing.svelte';

/** Gives a terrain for each version of one map. Each knows where it differs from those before it. */
export function terrainsIn(editor: Editor<ExpeditionEpisode>): (map: MapContent) => Terrain {
  const traces = new WeakMap<Terrain, { chart: Terrain; look: string }>();
  let last: Terrain | undefined;
  return (map) => {
    const chart = expeditionTerrain(map, last);
    const traced = tracingTerrain(editor, map);
    last = chart;
    if (!traced) return chart;
    // While the picture stays as it is, an edit shows in no more places than it would on the chart.
    const look = JSON.stringify([map.art, tracingOf(editor).opacity]);
    traces.set(traced, { chart, look });
    traced.changesSince = (earlier) => {
      const before = traces.get(earlier);
      return before?.look === look ? chart.changesSince?.(before.chart) : undefined;
    };
    return traced;
  };
}
