// The flags of `simulate` that ask for a study in place of the report. A new study needs only an entry here.
import { Option } from 'commander';
import { studyCampaign } from '../../engine/balance/campaign/study';
import type { Shift } from '../../engine/balance/crew';
import { studyParties } from '../../engine/balance/parties/study';
import type { Trial } from '../../engine/balance/playing';
import type { Study } from '../../engine/balance/report';
import { many } from '../../engine/balance/wording';
import { studyWorth } from '../../engine/balance/worth/worth';

export interface StudyFlag {
  help: string;
  /** Roughly how many games it plays for each of `--games`, which decides how many workers pay off. */
  effort: number;
  /** It plays every scenario, so `--scenario` has no meaning. */
  wholeEpisode?: boolean;
  /** Says what `--games` counted. */
  counted(games: number): string;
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
    help: 'weigh each champion, ability and item, to find the useless and the always right',
    effort: 20,
    counted: (games) => `${many(games, 'game')} of each variant`,
    run: ({ content, setup, bots }, ...rest) => studyWorth(content, setup, bots, ...rest),
  },
};

/** One question at a time. */
export function studyOptions(): Option[] {
  return Object.entries(STUDIES).map(([name, { help, wholeEpisode }]) => {
    const others = Object.keys(STUDIES).filter((other) => other !== name);
    return new Option(`--${name}`, help).conflicts([
      ...others,
      'against',
      ...(wholeEpisode ? ['scenario'] : []),
    ]);
  });
}
