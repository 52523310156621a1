// What a scenario can choose from: this episode's maps and pieces, then those of the library.
import { lookUpIn } from '../../../../../engine/core/ruleset';
import { type Found, resolve, type Shelf } from '../../../../../engine/expedition/content/scenarios';
import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
import type { Editor } from '../../../../editor/editor.svelte';

export interface Offer<Of extends Shelf> {
  from: string;
  things: Found<Of>[];
}

export function find<Of extends Shelf>(
  { episode, file }: Editor<ExpeditionEpisode>,
  shelf: Of,
  reference: string,
): Found<Of> | undefined {
  return resolve(episode, shelf, reference, lookUpIn(file.library));
}

export function offersOf<Of extends Shelf>(
  { episode: home, file }: Editor<ExpeditionEpisode>,
  shelf: Of,
): Offer<Of>[] {
  const others = file.library.filter(({ id, ruleset }) => id !== home.id && ruleset === home.ruleset);
  return [home, ...(others as ExpeditionEpisode[])].map((episode) => ({
    from: episode === home ? 'This episode' : episode.title,
    things: episode[shelf].map((content) => ({
      id: episode === home ? content.id : `${episode.id}/${content.id}`,
      episode,
      content,
    })),
  }));
}
