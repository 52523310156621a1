import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
import type { Terrain } from '../../../../board/scene';
import type { Editor } from '../../../../editor/editor.svelte';
import { tracingOf } from '../../../../editor/underlay/tracing.svelte';
import { picturedTerrain } from '../../art/pictured';
import { expeditionTerrain } from '../../art/terrain';

/** Gives a terrain for each version of one map. Each knows where it differs from those before it. */
export function terrainsIn(editor: Editor<ExpeditionEpisode>): (map: MapContent) => Terrain {
  const traces = new WeakMap<Terrain, { chart: Terrain; look: string }>();
  const tracing = tracingOf(editor);
  let last: Terrain | undefined;
  let lastTraced: Terrain | undefined;
  return (map) => {
    const chart = expeditionTerrain(map, last);
    const { id } = editor.episode;
    const art = tracing.artOf(map, id);
    last = chart;
    if (!art) return chart;
    const traced = picturedTerrain(map, art, id, { isTracing: true, opacity: tracing.opacity }, lastTraced);
    lastTraced = traced;
    // While the picture stays as it is, an edit shows in no more places than it would on the chart.
    const look = JSON.stringify([map.art, tracing.opacity]);
    traces.set(traced, { chart, look });
    traced.changesSince = (earlier) => {
      const before = traces.get(earlier);
      return before?.look === look ? chart.changesSince?.(before.chart) : undefined;
    };
    return traced;
  };
}
