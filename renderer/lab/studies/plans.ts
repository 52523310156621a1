import type { Balancing } from '../../../engine/balance/balancing';
import { studyCampaign } from '../../../engine/balance/campaign/study';
import { studyParties } from '../../../engine/balance/parties/study';
import type { Study } from '../../../engine/balance/report';
import { studyDraws } from '../../../engine/balance/rivals/worth';
import { type SurveyId, surveying } from '../../../engine/balance/survey';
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
  /** What it sets up for itself, whatever the bench says. A text is shown in place of that setting. */
  own?: { scenario?: string; mode?: string; rules?: true };
  /** What a game must have, to be offered it. */
  needs(balancing: Balancing): unknown;
  method: Method<Study>;
}

const EVERY_SCENARIO = { scenario: 'All, in order' };

const WORTH = {
  id: 'worth',
  label: 'Worth',
  emblem: 'two-coins',
  question: 'Is anything useless, or always right?',
} as const;

function surveyPlan(plan: Omit<StudyPlan, 'needs' | 'method'> & { id: SurveyId }): StudyPlan {
  const own = { ...plan.own, rules: true } as const;
  return { ...plan, own, needs: ({ surveys }) => surveys?.[plan.id], method: surveying(plan.id) };
}

const STUDY_PLANS: readonly StudyPlan[] = [
  {
    id: 'campaign',
    label: 'Campaign',
    emblem: 'trail',
    question: 'How does the whole campaign go?',
    counted: { unit: 'campaign' },
    own: EVERY_SCENARIO,
    needs: ({ campaigning }) => campaigning,
    method: studyCampaign,
  },
  {
    id: 'parties',
    label: 'Parties',
    emblem: 'three-friends',
    question: 'Does it matter who goes?',
    counted: { each: 'for each party' },
    needs: ({ lineUpOf }) => lineUpOf,
    method: studyParties,
  },
  {
    ...WORTH,
    counted: { each: 'for each thing' },
    needs: ({ lineUpOf }) => lineUpOf,
    method: ({ content, setup, bots }, ...rest) => studyWorth(content, setup, bots, ...rest),
  },
  {
    ...WORTH,
    counted: { each: 'with random teams' },
    own: { mode: 'Teams by lot' },
    needs: ({ rivalry }) => rivalry?.drawing,
    method: studyDraws,
  },
  surveyPlan({
    id: 'matchups',
    label: 'Matchups',
    emblem: 'podium',
    question: 'Who beats whom?',
    counted: { each: 'among all pairs' },
  }),
  surveyPlan({
    id: 'roles',
    label: 'Roles',
    emblem: 'sword-clash',
    question: 'Is it better to attack or to defend?',
    counted: { each: 'among all scenarios' },
    own: EVERY_SCENARIO,
  }),
  surveyPlan({
    ...WORTH,
    question: 'Is everything worth its points?',
    counted: { each: 'with random teams' },
  }),
];

export function studyPlansFor(balancing: Balancing): StudyPlan[] {
  return STUDY_PLANS.filter(({ needs }) => needs(balancing));
}
