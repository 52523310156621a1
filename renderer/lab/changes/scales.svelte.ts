import type { Comparison } from '../../../engine/balance/comparing';
import { useEditor } from '../../editor/context';
import { Inquiry } from '../inquiry.svelte';
import { useVersions } from './versions.svelte';
import { weighing } from './weighing';

export type Baseline = 'edit' | 'saved' | 'opened';

/** What "Before and after" compares the draft with, and its answer. They wait here while the author edits. */
class Scales {
  baseline: Baseline = $state('edit');

  constructor(readonly inquiry: Inquiry<Comparison>) {}
}

/** Call while a component inside the editor starts. */
export function useScales(): Scales {
  const editor = useEditor();
  const { ledger } = useVersions();
  return editor.remember('scales', () => new Scales(new Inquiry(editor.bench.tabCrew, weighing(ledger))));
}
