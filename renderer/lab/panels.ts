import type { Component } from 'svelte';
import type { Balancing } from '../../engine/balance/balancing';
import type { Trial } from '../../engine/balance/playing';
import type { PanelId } from './bench.svelte';
import ChangesPanel from './changes/ChangesPanel.svelte';
import ReportPanel from './report/ReportPanel.svelte';
import { studyPlansFor } from './studies/plans';
import StudyPanel from './studies/StudyPanel.svelte';
import TuningPanel from './tuning/TuningPanel.svelte';

/** A tab of the lab. It shows only while the draft can be played, and fills a box in which it does its own scrolling. */
export interface Panel {
  id: PanelId;
  label: string;
  emblem: string;
  View: Component<{ trial: Trial }>;
}

const TUNING: Panel = { id: 'tuning', label: 'Tune for me', emblem: 'magic-swirl', View: TuningPanel };

export function panelsFor(balancing: Balancing): Panel[] {
  return [
    { id: 'overview', label: 'Overview', emblem: 'histogram', View: ReportPanel },
    { id: 'details', label: 'Details', emblem: 'magnifying-glass', View: ReportPanel },
    { id: 'heat', label: 'Heat maps', emblem: 'flame', View: ReportPanel },
    ...studyPlansFor(balancing).map(({ id, label, emblem }) => ({ id, label, emblem, View: StudyPanel })),
    { id: 'changes', label: 'Before and after', emblem: 'scales', View: ChangesPanel },
    ...(balancing.tunable ? [TUNING] : []),
  ];
}
