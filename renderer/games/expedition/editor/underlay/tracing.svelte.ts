import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
import type { Terrain } from '../../../../board/scene';
import type { Editor } from '../../../../editor/editor.svelte';

/** The map over its picture, as the editor shows it. Null while the map is shown as a drawn chart. */
export function tracingTerrain(_editor: Editor<ExpeditionEpisode>, _map: MapContent): Terrain | null {
  return null;
}
