import { studyCampaign } from '../../../engine/balance/campaign/study';
import { studyParties } from '../../../engine/balance/parties/study';
import type { Study } from '../../../engine/balance/report';
import { studyWorth } from '../../../engine/balance/worth/worth';
import type { PanelId } from '../bench.svelte';
import type { Method } from '../inquiry.svelte';

/** A tab on which many trials are set against each other. */
export interface StudyPlan {
  id: PanelId;
  label: string;
  emblem: string;
  /** What it answers, as an author would ask it. */
  question: string;
  /** What the bench's number of games counts here. */
  counted: { unit?: string; each?: string };
  method: Method<Study>;
}

export const STUDY_PLANS: readonly StudyPlan[] = [
  {
    id: 'campaign',
    label: 'Campaign',
    emblem: 'trail',
    question: 'How does the whole campaign go?',
    counted: { unit: 'campaign' },
    method: studyCampaign,
  },
  {
    id: 'parties',
    label: 'Parties',
    emblem: 'three-friends',
    question: 'Does it matter who goes?',
    counted: { each: 'for each party' },
    method: studyParties,
  },
  {
    id: 'worth',
    label: 'Worth',
    emblem: 'two-coins',
    question: 'Is anything useless, or always right?',
    counted: { each: 'for each thing' },
    method: ({ content, setup, bots }, ...rest) => studyWorth(content, setup, bots, ...rest),
  },
];
