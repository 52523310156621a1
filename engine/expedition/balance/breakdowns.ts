import { shareOf } from '../../balance/intervals';
import type { Breakdown, HeatMap } from '../../balance/report';
import { tabulate } from '../../balance/tables';
import { capitalised } from '../../core/words';
import { DECK_NAMES } from '../content/decks';
import {
  causesOfDeath,
  type Evidence,
  fullName,
  gamesUsing,
  isStanding,
  passRate,
  totalOver,
} from './figures';
import { deathSlot, type ListedPower } from './roster';

function champions(evidence: Evidence): Breakdown {
  const { safe, out, onRoad, gold, experience, blows } = evidence.counts;
  const about =
    'Gold and experience are what it earns in a game. Blows are the times that an enemy hurts it or drives it back.';
  return tabulate({ id: 'champions', title: 'Champions', about }, evidence.champions, {
    safe: ['share', 'Safe', 'Games in which it reached a target.', ({ slot }) => safe.share(slot)],
    out: ['share', 'Out', 'Games in which it fell.', ({ slot }) => out.share(slot)],
    onRoad: [
      'share',
      'On the road',
      'Games that ended before it was safe or out.',
      ({ slot }) => onRoad.share(slot),
    ],
    gold: ['number', 'Gold', 'Gold earned in a game, spent or not.', ({ slot }) => gold.mean(slot)],
    experience: [
      'number',
      'Experience',
      'Experience earned in a game, spent or not.',
      ({ slot }) => experience.mean(slot),
    ],
    blows: [
      'number',
      'Blows',
      'Times in a game that an enemy cost it health or drove it back.',
      ({ slot }) => blows.mean(slot),
    ],
    cause: [
      'text',
      'Falls most to',
      'What most often took its last health.',
      (champion) => causesOfDeath(evidence, [champion])[0]?.name ?? null,
    ],
  });
}

function deaths(evidence: Evidence): Breakdown {
  const causes = causesOfDeath(evidence, evidence.champions);
  const all = totalOver(causes, ({ falls }) => falls);
  const byChampion = evidence.champions.map(({ id, name, slot }) => {
    const share = (cause: { slot: number }): unknown =>
      evidence.counts.deaths.share(deathSlot(evidence, slot, cause.slot));
    return [`champion:${id}`, ['share', name, `Games in which ${name} fell to it.`, share]];
  });
  const about = 'Under each champion are the games in which it fell to that cause.';
  return tabulate({ id: 'deaths', title: 'Causes of death', about }, causes, {
    falls: [
      'share',
      'Of all falls',
      'Falls in which it took the last health.',
      ({ falls }) => shareOf(falls, all),
    ],
    ...Object.fromEntries(byChampion),
  });
}

function opponents({ enemies, counts }: Evidence): Breakdown {
  const { appeared, damage, kills, defeated } = counts;
  const about =
    'Amounts are for each game, whether it appeared or not. Damage is health that the party lost.';
  return tabulate({ id: 'opponents', title: 'Opponents', about }, enemies, {
    appears: ['share', 'Appears', 'Games in which it came onto the map.', ({ slot }) => appeared.share(slot)],
    appearances: [
      'number',
      'Times a game',
      'Times in a game that it came onto the map.',
      ({ slot }) => appeared.mean(slot),
    ],
    damage: ['number', 'Damage', 'Health that it cost the party in a game.', ({ slot }) => damage.mean(slot)],
    kills: ['number', 'Kills', 'Champions that it put out in a game.', ({ slot }) => kills.mean(slot)],
    defeated: [
      'number',
      'Defeated',
      'Times in a game that it was defeated.',
      ({ slot }) => defeated.mean(slot),
    ],
  });
}

function powers(evidence: Evidence): Breakdown {
  const { offered, bought, used } = evidence.counts;
  const isSold = ({ power }: ListedPower): boolean => power.kind !== 'talent';
  const rows = evidence.powers.map((listed) => ({ ...listed, group: listed.owner.name }));
  const about = 'Percentages are of all games. One that is always on counts as used by being owned.';
  return tabulate({ id: 'powers', title: 'Talents, abilities and items', about }, rows, {
    kind: [
      'text',
      'Kind',
      'A talent is there from the start. Abilities cost experience, and items gold.',
      ({ power }) => power.kind,
    ],
    offered: [
      'share',
      'Affordable',
      'Games in which its champion could pay for it when asked: for an item, in a shop.',
      (row) => (isSold(row) ? offered.share(row.slot) : null),
    ],
    bought: [
      'share',
      'Bought',
      'Games in which it was bought or learnt.',
      (row) => (isSold(row) ? bought.share(row.slot) : null),
    ],
    used: [
      'share',
      'Used',
      'Games in which it acted. One that is always on is used by being owned.',
      (row) => shareOf(gamesUsing(evidence, row), evidence.summary.games),
    ],
    uses: [
      'number',
      'Times a game',
      'Times that it acted in a game.',
      (row) => (isStanding(row) ? null : used.mean(row.slot)),
    ],
  });
}

function cards(evidence: Evidence): Breakdown {
  const { seen } = evidence.counts;
  const rows = evidence.cards.map((card) => ({
    ...card,
    group: `${capitalised(DECK_NAMES[card.deck])} deck`,
  }));
  const about = 'Seen is a share of the games, and Passed of the tests against that challenge.';
  return tabulate({ id: 'cards', title: 'Cards', about }, rows, {
    seen: ['share', 'Seen', 'Games in which it was drawn.', ({ slot }) => seen.share(slot)],
    draws: ['number', 'Times a game', 'Times that it was drawn in a game.', ({ slot }) => seen.mean(slot)],
    passed: [
      'share',
      'Passed',
      'Tests against this challenge that were passed, with rerolls and powers.',
      (card) => passRate(evidence, card),
    ],
  });
}

export function breakdownsOf(evidence: Evidence): Breakdown[] {
  return [champions, deaths, opponents, powers, cards]
    .map((write) => write(evidence))
    .filter(({ rows }) => rows.length > 0);
}

const HEAT_MAPS = [
  ['walked', 'Where champions walk'],
  ['struck', 'Where champions are struck'],
  ['fell', 'Where champions fall'],
] as const;

export function heatMapsOf({ table, counts, summary }: Evidence): HeatMap[] {
  const { tiles, names } = table.board;
  return HEAT_MAPS.map(([id, title]) => {
    const warm = tiles.filter((tile) => counts[id].total(tile) > 0);
    const cells = Object.fromEntries(
      warm.map((tile) => [names[tile], counts[id].total(tile) / summary.games]),
    );
    return { id, title, cells };
  });
}

export function neverUsedIn(evidence: Evidence): string[] {
  const { enemies, counts } = evidence;
  return [
    ...enemies.filter(({ slot }) => counts.appeared.games(slot) === 0).map(({ name }) => name),
    ...evidence.powers.filter((power) => gamesUsing(evidence, power) === 0).map(fullName),
    ...evidence.cards
      .filter(({ slot }) => counts.seen.games(slot) === 0)
      .map(({ name, deck }) => `${name} (${DECK_NAMES[deck]} deck)`),
  ];
}
