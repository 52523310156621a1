import type { Component } from 'svelte';
import type { Trial } from '../../engine/balance/playing';
import type { PanelId } from './bench.svelte';
import ChangesPanel from './changes/ChangesPanel.svelte';
import TuningPanel from './tuning/TuningPanel.svelte';

/** A tab of the lab. It shows only while the draft can be played, and fills a box in which it does its own scrolling. */
export interface Panel {
  id: PanelId;
  label: string;
  emblem: string;
  View: Component<{ trial: Trial }>;
}

export const PANELS: readonly Panel[] = [
  { id: 'changes', label: 'Before and after', emblem: 'scales', View: ChangesPanel },
  { id: 'tuning', label: 'Tune for me', emblem: 'magic-swirl', View: TuningPanel },
];
