import { errorsIn } from '../../../core/problems';
import { lookUpIn } from '../../../core/ruleset';
import { BUNDLED } from '../../../core/testing/bundled';
import { draftProblems } from '../../../editing/drafts';
import type { MapContent, SkirmishEpisode } from '../../../generated/skirmish';
import { skirmishAuthoring } from '../authoring';

export const authoring = skirmishAuthoring;
export const WARS = BUNDLED.find(({ ruleset }) => ruleset === 'skirmish') as SkirmishEpisode;

export const problemsOf = (episode: SkirmishEpisode) =>
  draftProblems(authoring, episode, { lookUp: lookUpIn([episode]), artFault: () => null });

export const errorsOf = (episode: SkirmishEpisode): string[] =>
  errorsIn(problemsOf(episode)).map(({ message }) => message);

export const mapOf = (rows: string[], fields: Partial<MapContent> = {}): MapContent => ({
  id: 'm',
  name: 'M',
  rows,
  ...fields,
});
