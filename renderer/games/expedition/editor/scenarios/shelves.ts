import { lookUpIn } from '../../../../../engine/core/ruleset';
import { type Found, resolve, type Shelf } from '../../../../../engine/expedition/content/scenarios';
import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
import type { Editor } from '../../../../editor/editor.svelte';

/** Looks in this episode, and in those of the library. */
export function find<Of extends Shelf>(
  { episode, file }: Editor<ExpeditionEpisode>,
  shelf: Of,
  reference: string,
): Found<Of> | undefined {
  return resolve(episode, shelf, reference, lookUpIn(file.library));
}
