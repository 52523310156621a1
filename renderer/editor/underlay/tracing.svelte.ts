import type { DrawnMap, MapArt } from '../../../engine/editing/maps';
import { loadPicture } from '../../board/picture';
import { pictureAddress } from '../../ui/pictures.svelte';
import type { Editor } from '../editor.svelte';

/** How the editor shows pictures under maps. It is not part of the episode. */
class Tracing {
  isShown = $state(true);
  opacity = $state(0.85);
  /** A picture that could not be loaded. Its map is shown as it is drawn. */
  lost: string | undefined = $state();

  /** The picture to show with a map, if any. */
  artOf({ art }: DrawnMap, episode: string): MapArt | undefined {
    if (!art || !this.isShown || art.picture === this.lost) return undefined;
    void loadPicture(pictureAddress(episode, art.picture)).then((bitmap) => {
      if (!bitmap) this.lost = art.picture;
    });
    return art;
  }
}

export function tracingOf(editor: Pick<Editor, 'remember'>): Tracing {
  return editor.remember('tracing', () => new Tracing());
}
