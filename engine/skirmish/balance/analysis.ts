// The tables, heat maps and findings of a report on two battlegroups.
import type { Analysis } from '../../balance/balancing';
import { isTelling } from '../../balance/findings';
import { shareOf } from '../../balance/intervals';
import type { Breakdown, Finding, HeatMap, Summary } from '../../balance/report';
import { type ColumnPlan, tabulate } from '../../balance/tables';
import { shareText } from '../../balance/wording';
import { rarely, seldom, worstOf } from '../../balance/worst';
import { capitalised } from '../../core/words';
import { isBarred } from '../map/terrain';
import { SEATS, type Table } from '../table';
import { OBJECTIVE_NAMES } from '../text/names';
import { abilityLink, mapLink, memberLink, ruleLink, scenarioLink } from './links';
import { type Heat, HEATS, type Readings, talentsOf } from './scorer';

export interface Evidence {
  table: Table;
  counts: Readings;
  summary: Summary;
}

const HEAT_TITLES: Record<Heat, string> = { walked: 'Steps', fought: 'Attacks', defeated: 'Defeats' };
/** Shares of games beyond which an objective is idle, routs are the rule, and a character is doomed. */
const MOST = { unscored: 0.6, routs: 0.5, lost: 0.85 };

const objectivesOf = ({ rules }: Table): { id: string; name: string; slot: number }[] =>
  [rules.objective, ...new Set(rules.minors)].map((id, slot) => ({ id, name: OBJECTIVE_NAMES[id], slot }));

function characterTable({ table, counts }: Evidence): Breakdown {
  const rows = table.members.map((member) => ({
    id: member.id,
    name: member.character.name,
    group: capitalised(SEATS[member.side]),
    link: memberLink(table, member),
    member,
  }));
  type Row = (typeof rows)[number];
  const each = (counter: keyof Readings, label: string, about: string): ColumnPlan<Row> => [
    'number',
    label,
    about,
    ({ member }) => counts[counter].mean(member.index),
  ];
  return tabulate({ id: 'characters', title: 'Characters' }, rows, {
    points: ['text', 'Points', 'What it costs.', ({ member }) => member.points],
    falls: [
      'share',
      'Falls',
      'Games in which it is defeated.',
      ({ member }) => counts.lost.share(member.index),
    ],
    hits: [
      'share',
      'Hits',
      'Of its rolls to hit a character.',
      ({ member: { index } }) =>
        counts.attacks.total(index) === 0
          ? null
          : shareOf(counts.hits.total(index), counts.attacks.total(index)),
    ],
    dealt: each('dealt', 'Deals', 'Injuries that it deals to enemies in a game.'),
    taken: each('taken', 'Takes', 'Injuries that it takes in a game.'),
    defeats: each('defeats', 'Defeats', 'Enemies whom it defeats in a game.'),
  });
}

function abilityTable({ table, counts: { uses } }: Evidence): Breakdown {
  const rows = talentsOf(table).map(({ member, ability, slot }) => ({
    id: `${member.id}/${ability.id}`,
    name: ability.name,
    group: `${member.character.name} (${capitalised(SEATS[member.side])})`,
    link: abilityLink(table.episode, ability),
    slot,
  }));
  return tabulate(
    { id: 'abilities', title: 'Abilities', about: 'Those that always work are left out.' },
    rows,
    {
      games: ['share', 'Games', 'Those in which it is used at all.', ({ slot }) => uses.share(slot)],
      uses: ['number', 'Uses', 'Times in a game.', ({ slot }) => uses.mean(slot)],
    },
  );
}

function objectiveTable({ table, counts }: Evidence): Breakdown {
  const about = 'As things stand when a game ends, by a rout too.';
  return tabulate({ id: 'objectives', title: 'Objectives', about }, objectivesOf(table), {
    attacker: [
      'share',
      'Attacker',
      'Games in which the attacker scores it.',
      ({ slot }) => counts.byAttacker.share(slot),
    ],
    defender: [
      'share',
      'Defender',
      'Games in which the defender scores it.',
      ({ slot }) => counts.byDefender.share(slot),
    ],
    nobody: [
      'share',
      'Nobody',
      'Games in which it scores nothing.',
      ({ slot }) => counts.byNobody.share(slot),
    ],
  });
}

function heatMapsOf({ table: { board }, counts, summary }: Evidence): HeatMap[] {
  return HEATS.map((id) => ({
    id,
    title: HEAT_TITLES[id],
    cells: Object.fromEntries(
      board.names.flatMap((name, cell) =>
        counts[id].total(cell) > 0 ? [[name, counts[id].total(cell) / summary.games]] : [],
      ),
    ),
  }));
}

function objectiveFindings({ table, counts, summary }: Evidence): Finding[] {
  const link = mapLink(table) ?? scenarioLink(table.episode, table.scenario);
  const idle = objectivesOf(table).flatMap(({ name, slot }) => {
    const { value, low } = counts.byNobody.share(slot);
    const text = `Nobody scores ${name} in ${shareText(value)}. Try more turns, or shorter ways on the map.`;
    return low > MOST.unscored
      ? { name, text, link, tone: slot === 0 ? ('warning' as const) : ('note' as const), rank: slot }
      : [];
  });
  const routs = summary.outcomeShares.rout;
  const text = `One side is wiped out in ${shareText(routs.value)}, so the objectives seldom decide. Try fewer turns, or a larger map.`;
  return [
    ...worstOf('idle-objective', idle),
    ...(routs.low > MOST.routs
      ? [{ code: 'routs', tone: 'note' as const, text, link: ruleLink(table, 'turns') }]
      : []),
  ];
}

function memberFindings({ table, counts, summary }: Evidence): Finding[] {
  const doomed = table.members.flatMap((member) => {
    const [{ value, low }, { name }] = [counts.lost.share(member.index), member.character];
    const text = `${name} is defeated in ${shareText(value)}. Try armour, or a tougher race.`;
    return low > MOST.lost
      ? { name, text, link: memberLink(table, member), tone: 'note' as const, rank: -value }
      : [];
  });
  const idle = talentsOf(table).flatMap(({ member, ability, slot }) => {
    const share =
      member.skills.some((skill) => skill === ability) && seldom(counts.uses.games(slot), summary.games);
    const text =
      share &&
      `${member.character.name} ${rarely(`uses ${ability.name}`, share)}. Either it does little here, or the bot overlooks it.`;
    return text
      ? {
          name: ability.name,
          text,
          link: memberLink(table, member),
          tone: 'note' as const,
          rank: share.value,
        }
      : [];
  });
  return [...worstOf('doomed-character', doomed), ...worstOf('idle-skill', idle)];
}

export function analysisOf(evidence: Evidence): Analysis {
  const { table, counts, summary } = evidence;
  const { grid, names, terrain } = table.board;
  const heatMaps = heatMapsOf(evidence);
  const used = new Set(
    talentsOf(table).flatMap(({ ability, slot }) => (counts.uses.games(slot) > 0 ? ability : [])),
  );
  return {
    breakdowns: [characterTable, abilityTable, objectiveTable]
      .map((tableOf) => tableOf(evidence))
      .filter(({ rows }) => rows.length > 0),
    // Doors open, and gates and tunnels replace walls.
    board: {
      grid,
      tiles: names.filter(
        (name, cell) => !isBarred(terrain[cell]) || heatMaps.some(({ cells }) => name in cells),
      ),
    },
    heatMaps,
    findings: isTelling(summary) ? [...objectiveFindings(evidence), ...memberFindings(evidence)] : [],
    neverUsed: [
      ...new Set(talentsOf(table).flatMap(({ ability }) => (used.has(ability) ? [] : ability.name))),
    ],
  };
}
