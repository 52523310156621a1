import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
import type { Terrain } from '../../../../board/scene';
import type { Editor } from '../../../../editor/editor.svelte';
import { picturedTerrain } from '../../chart/pictured';

/** How the editor shows pictures under maps. It is not part of the episode. */
class Tracing {
  isShown = $state(true);
  opacity = $state(0.85);
}

export function tracingOf(editor: Editor<ExpeditionEpisode>): Tracing {
  return editor.remember('tracing', () => new Tracing());
}

/** The map over its picture, as the editor shows it. Null while the map is shown as a drawn chart. */
export function tracingTerrain(editor: Editor<ExpeditionEpisode>, map: MapContent): Terrain | null {
  const { isShown, opacity } = tracingOf(editor);
  return map.art && isShown
    ? picturedTerrain(map, map.art, editor.episode.id, { isTracing: true, opacity })
    : null;
}
