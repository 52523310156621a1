// All that a worker can be asked to do. Each job takes and gives what a message can carry.
import { advise, decide } from '../bots/answering';
import { tallyCampaigns } from './campaign/tally';
import { playVariants } from './joint-wins';
import { replayGame } from './replaying';
import { playForResults } from './results';
import { tallyDraws } from './rivals/draws';
import { tallySurvey } from './survey';
import { tallyGames } from './tally';

const JOBS = {
  campaigns: tallyCampaigns,
  draws: tallyDraws,
  replay: replayGame,
  results: playForResults,
  decide,
  hint: advise,
  survey: tallySurvey,
  tally: tallyGames,
  variants: playVariants,
};

export type JobKind = keyof typeof JOBS;
export type InputOf<Kind extends JobKind> = Parameters<(typeof JOBS)[Kind]>[0];
export type ResultOf<Kind extends JobKind> = ReturnType<(typeof JOBS)[Kind]>;

export interface Job<Kind extends JobKind = JobKind> {
  kind: Kind;
  input: InputOf<Kind>;
}

export function doJob<Kind extends JobKind>({ kind, input }: Job<Kind>): ResultOf<Kind> {
  return (JOBS[kind] as (input: InputOf<Kind>) => ResultOf<Kind>)(input);
}
