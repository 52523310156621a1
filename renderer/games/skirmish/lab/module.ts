import { gameFor, type Trial } from '../../../../engine/balance/playing';
import type { Episode } from '../../../../engine/core/ruleset';
import type { Objective, SkirmishEpisode } from '../../../../engine/generated/skirmish';
import { mapLink } from '../../../../engine/skirmish/balance/links';
import { DEPLOYMENTS, settleRules } from '../../../../engine/skirmish/content/rules';
import { scenariosOf } from '../../../../engine/skirmish/content/tables';
import type { SkirmishGame } from '../../../../engine/skirmish/game';
import { fittingBattlegroups, usualBattlegroup } from '../../../../engine/skirmish/set-up';
import { SEATS } from '../../../../engine/skirmish/table';
import { OBJECTIVE_NAMES, OUTCOME_NAMES, seatName } from '../../../../engine/skirmish/text/names';
import { type Dial, type Ground, type LabModule, ruleDial } from '../../../lab/lab-module';
import { sceneryBeforePlay, terrainOf } from '../art/terrain';
import { LIVERIES } from '../looks';

function groundOf(trial: Trial): Ground {
  const { table } = gameFor(trial) as SkirmishGame;
  const { board, rules, episode } = table;
  const terrain = terrainOf(sceneryBeforePlay(board, rules), { episode: episode.id, unlabelled: true });
  return { name: board.content.name, terrain, markers: [], path: mapLink(table)?.path };
}

function dialsOf(draft: Episode, scenario: string): Dial[] {
  const episode = draft as SkirmishEpisode;
  const rules = settleRules(episode.rules, scenariosOf(episode).find(({ id }) => id === scenario)?.rules);
  const groups = fittingBattlegroups(episode, rules).map(({ id, name }) => ({ value: id, label: name }));
  const objectives = (Object.keys(DEPLOYMENTS) as Objective[]).map((value) => ({
    value,
    label: OBJECTIVE_NAMES[value],
  }));
  const attackers = [
    { value: 'coin', label: 'By a coin' },
    ...SEATS.map((value) => ({ value, label: seatName(value) })),
  ];
  return [
    ...SEATS.map((seat, side) => {
      const usual = rules[seat] ?? usualBattlegroup(episode, rules, side)?.id ?? '';
      return ruleDial(seat, `${seatName(seat)} fields`, groups, usual);
    }),
    ruleDial('objective', 'Objective', objectives, rules.objective),
    ruleDial('attacker', 'Attacker', attackers, rules.attacker),
  ];
}

export const SKIRMISH_LAB: LabModule = {
  modes: [{ value: 'battle', label: 'Battle' }],
  outcomes: {
    victory: { label: OUTCOME_NAMES.victory, colour: '#93cf7c' },
    'tie-break': { label: OUTCOME_NAMES['tie-break'], colour: '#f0d58a' },
    rout: { label: OUTCOME_NAMES.rout, colour: '#d4574a' },
    draw: { label: OUTCOME_NAMES.draw, colour: '#7fa6d6' },
  },
  sideColours: Object.fromEntries(SEATS.map((seat) => [seat, LIVERIES[seat].colour])),
  groundOf,
  dialsOf,
};
