// The page that lies beside the board: what is looked up in every turn.
import { glossary, numbered, paragraph } from '../../../core/rulebook';
import { capitalised, count, signed } from '../../../core/words';
import type { Section } from '../../../print/booklet/blocks';
import type { Leaflet } from '../../../print/components';
import type { SettledRules } from '../../content/rules';
import { STATUSES } from '../../content/vocabulary';
import type { Terrain } from '../../map/terrain';
import { RECONSTRUCTION } from '../../text/chapters/basics';
import { quotaText } from '../../text/chapters/battle';
import { counterText, cover } from '../../text/chapters/combat';
import { COUNTER_EMBLEMS } from '../../text/emblems';
import { counterName, TERRAIN_NAMES } from '../../text/names';
import { numberColumn, table, wordColumn } from './columns';

const MARGINS_SHOWN = 4;

function turn({ firstQuota, secondQuota, maxEndurance, stunnedRecovery }: SettledRules): Section {
  return {
    title: 'A turn',
    blocks: [
      paragraph(
        `In three phases, a side activates ${quotaText(firstQuota)}, ${quotaText(secondQuota)} and then all of those that have yet to, rounding up. Take turns, the attacker first.`,
      ),
      numbered(
        ['Take actions, each once, and only one move.'],
        ['Choose a facing.'],
        [
          `Recover: Poison strikes, gain End (${stunnedRecovery} if stunned, and up to ${maxEndurance}), flee, and remove one counter of each status.`,
        ],
      ),
    ],
  };
}

function actions(rules: SettledRules): Section {
  const rows = [
    ['Step', rules.stepCost, 'One square'],
    ['Walk', rules.walkCost, 'Its Move'],
    ['Run', rules.runCost, `${rules.runFactor} times its Move`],
    ['Door', rules.doorCost, 'Open or close one beside it'],
    ['Mine', rules.mineCost, 'One ore, beside a node'],
    ['Hold', 0, `Nothing else; recover ${rules.holdBonus} more`],
  ];
  return {
    title: 'Actions',
    blocks: [
      table([wordColumn('Action', 9), numberColumn('E'), wordColumn('Does', 32)], rows),
      paragraph('Each weapon’s attack and each skill is an action too, at its own cost.'),
    ],
  };
}

function hitting(rules: SettledRules): Section {
  const rows = [
    ['Partial cover', signed(-rules.partialCover)],
    ['Each space beyond a ranged reach', signed(-rules.rangePenalty)],
    ['The attacker stands higher', signed(rules.heightBonus)],
    ['The attacker has Hex', signed(-rules.hexPenalty)],
  ];
  return {
    title: 'To hit',
    blocks: [
      paragraph(
        `D10 + Att must exceed Def. A natural ${rules.critRoll} is a crit, and ${rules.fumbleRoll} or less misses. Against total cover, first roll above ${rules.totalCover}.`,
      ),
      table([wordColumn('When', 38), numberColumn('Att')], rows),
    ],
  };
}

function injuring({ injuryStep: step, injuryPenalty }: SettledRules): Section {
  const bands = Array.from({ length: MARGINS_SHOWN }, (_, band) => band + 1);
  const margins = bands.map((band) => (step === 1 ? `${band}` : `${(band - 1) * step + 1}–${band * step}`));
  return {
    title: 'To injure',
    blocks: [
      paragraph(
        `The margin is D10 + Pow − Armor. Each injury takes ${injuryPenalty} off Armor, and as many as its Tuf defeat a character.`,
      ),
      table([wordColumn('Margin', 10), ...margins.map(numberColumn)], [['Injuries', ...bands]]),
    ],
  };
}

function terrain(rules: SettledRules): Section {
  const row = (kind: Terrain, effect: string): string[] => [capitalised(TERRAIN_NAMES[kind]), effect];
  const rows = [
    row('obstacle', `Takes ${rules.obstacleCost} movement, as rubble does`),
    row('cover', `An obstacle of height ${rules.coverHeight}`),
    row('impassable', `Barred, and of height ${rules.impassableHeight}`),
    row('hazard', `A hit of Pow ${rules.hazardPow} on entering`),
    row('spring', '1 Mana for recovering on it'),
    row('closed-door', `Def ${rules.doorDef}, Armor ${rules.doorArmor}, Tuf ${rules.doorTuf}`),
    [
      'Levels',
      `Climb ${count(rules.climb, 'level')} a square. A drop of ${rules.fallLevels} is a hit of Pow ${rules.fallPow} a level`,
    ],
  ];
  return { title: 'Terrain', blocks: [table([wordColumn('Square', 3), wordColumn('Effect', 7)], rows)] };
}

function statuses(rules: SettledRules): Section {
  const entries = STATUSES.map((counter) => ({
    term: counterName(counter),
    emblem: COUNTER_EMBLEMS[counter],
    prose: [counterText(counter, rules)],
  }));
  return { title: 'Statuses', blocks: [glossary(...entries)] };
}

function paper(): Section {
  return {
    title: 'On the table',
    blocks: [
      paragraph(
        'Keep Endurance, Mana and injuries on a character’s sheet, in pencil or with paper clips, and its counters beside that. Mark whoever has activated. A standee faces the way of its side marked “Front”, and a flat figure the way of its point. Lay pieces on the map where a door or the terrain changes.',
      ),
    ],
  };
}

export function referencePage(rules: SettledRules): Leaflet {
  return {
    id: 'reference',
    name: 'Reference',
    subtitle: RECONSTRUCTION,
    part: 'reference',
    isOnePage: true,
    sections: [turn, actions, hitting, injuring, cover, terrain, statuses, paper].map((section) =>
      section(rules),
    ),
  };
}
