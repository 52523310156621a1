import { lookUpIn } from '../../../../engine/core/ruleset';
import type { LabyrinthEpisode } from '../../../../engine/generated/labyrinth';
import { type Found, resolve, type Shelf } from '../../../../engine/labyrinth/content/shelves';
import type { Editor } from '../../../editor/editor.svelte';

/** Looks in this episode, and in those of the library. */
export function find<Of extends Shelf>(
  { episode, file }: Editor<LabyrinthEpisode>,
  shelf: Of,
  reference: string,
): Found<Of> | undefined {
  return resolve(episode, shelf, reference, lookUpIn(file.library));
}
