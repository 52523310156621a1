// The flags of `simulate` that ask for a study in place of the report. A new study needs only an entry here.
import { Option } from 'commander';
import { studyCampaign } from '../../../engine/balance/campaign/study';
import type { Shift } from '../../../engine/balance/crew';
import { studyParties } from '../../../engine/balance/parties/study';
import { balancingOf, type Trial } from '../../../engine/balance/playing';
import type { Study } from '../../../engine/balance/report';
import { lotteryTrial, studyDraws } from '../../../engine/balance/rivals/worth';
import { surveying } from '../../../engine/balance/survey';
import { many } from '../../../engine/balance/wording';
import { studyWorth } from '../../../engine/balance/worth/worth';

export interface StudyFlag {
  help: string;
  /** Roughly how many games it plays for each of `--games`, which decides how many workers pay off. */
  effort: number;
  /** It plays every scenario, so `--scenario` has no meaning. */
  wholeEpisode?: boolean;
  /** Says what `--games` counted. */
  counted(games: number): string;
  /** What it plays, if that is not the set-up as given. */
  trialFor?(asked: Trial): Trial;
  run(trial: Trial, games: number, shift: Shift, onProgress?: (soFar: Study) => void): Promise<Study | null>;
}

export const STUDIES: Readonly<Record<string, StudyFlag>> = {
  campaign: {
    help: 'play whole campaigns, and report scenario by scenario',
    effort: 5,
    wholeEpisode: true,
    counted: (games) => many(games, 'campaign'),
    run: studyCampaign,
  },
  parties: {
    help: 'let every party play the scenario, and rank them',
    effort: 20,
    counted: (games) => `${many(games, 'game')} for each party`,
    run: studyParties,
  },
  worth: {
    help: 'weigh all that a player can take or buy, to find the useless and the always right',
    effort: 20,
    counted: (games) => `${many(games, 'game')} of each variant`,
    run: ({ content, setup, bots }, ...rest) => studyWorth(content, setup, bots, ...rest),
  },
  matchups: {
    help: 'let the episode’s ready teams play each other',
    effort: 1,
    counted: (games) => `${many(games, 'game')} among all pairs`,
    run: surveying('matchups'),
  },
  roles: {
    help: 'set attacker against defender, for each objective and scenario',
    effort: 1,
    wholeEpisode: true,
    counted: (games) => `${many(games, 'game')} among all scenarios`,
    run: surveying('roles'),
  },
};

/** Between rivals, worth comes from random teams. */
export function studyFor(name: string, trial: Trial): Omit<StudyFlag, 'help'> {
  const { rivalry } = balancingOf(trial);
  if (name !== 'worth' || !rivalry) return STUDIES[name];
  const method = rivalry.drawing ? { trialFor: lotteryTrial, run: studyDraws } : { run: surveying('worth') };
  return { effort: 1, counted: (games) => `${many(games, 'game')} with random teams`, ...method };
}

/** One question at a time. */
export function studyOptions(): Option[] {
  return Object.entries(STUDIES).map(([name, { help, wholeEpisode }]) => {
    const others = Object.keys(STUDIES).filter((other) => other !== name);
    return new Option(`--${name}`, help).conflicts([
      ...others,
      'against',
      'roster',
      ...(wholeEpisode ? ['scenario'] : []),
    ]);
  });
}
