import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
import { loadPicture } from '../../../../board/picture';
import type { Terrain } from '../../../../board/scene';
import type { Editor } from '../../../../editor/editor.svelte';
import { pictureAddress } from '../../../../ui/pictures.svelte';
import { picturedTerrain } from '../../chart/pictured';

/** How the editor shows pictures under maps. It is not part of the episode. */
class Tracing {
  isShown = $state(true);
  opacity = $state(0.85);
  /** A picture that could not be loaded. Its map is shown as a chart. */
  lost: string | undefined = $state();
  last?: Terrain;
}

export function tracingOf(editor: Editor<ExpeditionEpisode>): Tracing {
  return editor.remember('tracing', () => new Tracing());
}

/** The map over its picture, as the editor shows it. Null while the map is shown as a drawn chart. */
export function tracingTerrain(editor: Editor<ExpeditionEpisode>, map: MapContent): Terrain | null {
  const tracing = tracingOf(editor);
  const { art } = map;
  if (!art || !tracing.isShown || art.picture === tracing.lost) return null;
  void loadPicture(pictureAddress(editor.episode.id, art.picture)).then((bitmap) => {
    if (!bitmap) tracing.lost = art.picture;
  });
  const look = { isTracing: true, opacity: tracing.opacity };
  return (tracing.last = picturedTerrain(map, art, editor.episode.id, look, tracing.last));
}
