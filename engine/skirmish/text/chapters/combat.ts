import { bulleted, type Chapter, glossary, numbered, ours, paragraph } from '../../../core/rulebook';
import type { Counter } from '../../../generated/skirmish';
import type { SettledRules } from '../../content/rules';
import { COUNTERS } from '../../content/vocabulary';
import { COUNTER_EMBLEMS } from '../emblems';
import { counterName } from '../names';

export function attacking(rules: SettledRules): Chapter {
  const { critRoll, sharpRoll, fumbleRoll, rangePenalty, heightBonus, injuryStep, injuryPenalty } = rules;
  return {
    id: 'attacks',
    title: 'Attacks and injuries',
    blocks: [
      numbered(
        [
          'Pick an enemy or a door in front and in sight, and pay. A melee attack must be within its reach.',
          ours('It cannot span more levels than that reach.'),
        ],
        [
          'Reactions may change the target, or help either side.',
          ours('Reach and cover are then taken anew, and the active character turns after its target.'),
        ],
        [
          `Roll to hit: a die, plus Att and the weapon’s Att, must exceed Def. A ranged attack takes −${rangePenalty} for each space beyond its reach.`,
          ours(
            `A higher attacker gets +${heightBonus}. A natural ${fumbleRoll}${fumbleRoll > 1 ? ' or less' : ''} is a fumble, and always misses. A natural ${critRoll}${critRoll < 10 ? ' or more' : ''} always hits, and is a critical hit, or crit.`,
          ),
          `With a Sharp weapon, any hit on a natural ${sharpRoll} or more is a crit.`,
        ],
        ['Reactions may negate or soften the hit.'],
        [
          ours(
            `Roll to injure: a die plus Pow, less Armor, is the margin. A weapon’s Pow includes Str. Each ${injuryStep} of the margin, or part of that, deals one injury. A crit’s further injuries come even without a margin.`,
          ),
        ],
        [
          'Add the injuries, then whatever happens on an injury, a hit or a crit.',
          ours(`Each injury takes ${injuryPenalty} off Armor, down to 0.`),
        ],
        [
          'A character with as many injuries as its Tuf is defeated. Slay defeats outright.',
          ours('Check the target first, and then the attacker.'),
        ],
      ),
      paragraph(
        ours(
          'A hit without an attack, such as a fall, starts at step 4. If an attack’s effects deal it to the target, as a knockback may, a change to Armor or a cap on injuries that lasts for the attack covers it too. In a contest both roll a die and add the stat, and whoever began it must exceed the other. Nothing that raises or lowers Att in an attack counts there.',
        ),
      ),
      glossary(
        {
          term: 'Blast',
          prose: ['It strikes all within its radius of a square, with cover counted from there.'],
        },
        {
          term: 'Wave',
          prose: ['It strikes all within its radius of you.', ours('It spares you, and ignores facing.')],
        },
        {
          term: 'Chain',
          prose: [
            'It strikes a winding line of squares that begins next to you.',
            ours(
              'It cannot enter a wall or cut its corner, and may stop short. Sight and cover count from you.',
            ),
          ],
        },
      ),
      paragraph(
        'An area attack rolls for each character by itself.',
        ours(
          'It strikes allies too, in the attacker’s order, and must be able to catch an enemy. It strikes nobody twice.',
        ),
      ),
    ],
  };
}

export function cover({ partialCover, totalCover }: SettledRules): Chapter {
  return {
    id: 'cover',
    title: 'Sight and cover',
    blocks: [
      paragraph(
        ours(
          'Draw four lines from the middle of the attacker’s square to the middles of the four quarters of the target’s. A square on the way is low if its level and height together are one above the higher of the two characters, and high if they are more. Characters are never in the way. A line that passes exactly between two squares meets the lesser of them.',
        ),
      ),
      glossary(
        {
          term: 'Absolute cover',
          prose: [
            'Walls or closed doors cut all four lines. The target is out of sight, and cannot be attacked.',
          ],
        },
        {
          term: 'Total cover',
          prose: [
            `Something high or solid cuts all four. Before the roll to hit, a separate roll of ${totalCover} or less misses.`,
          ],
        },
        {
          term: 'Partial cover',
          prose: ['Anything cuts any line.', ours(`The roll to hit takes −${partialCover}.`)],
        },
      ),
    ],
  };
}

export function counterText(
  counter: Counter,
  { stunnedRecovery, hexPenalty, runCost }: SettledRules,
): string {
  return {
    stun: `It recovers only ${stunnedRecovery} Endurance.`,
    hex: `It has Att −${hexPenalty} and Def −${hexPenalty}, and cannot react.`,
    poison: 'In its recovery it takes an Acid hit, with the Endurance that it has spent in this turn as Pow.',
    flee: `It cannot choose to move. In its recovery it pays up to ${runCost}E and runs straight away from what frightened it. If that is gone, it makes for the nearest open edge, or its own zone. Off the board, each counter costs it a turn.`,
    luck: 'Spend one to have a die rolled again that this character has rolled, or that was rolled against it.',
    fork: 'Its next action at one enemy is tried against two, and it keeps one result. Reactions to both stay paid for.',
  }[counter];
}

export function statuses(rules: SettledRules): Chapter {
  return {
    id: 'statuses',
    title: 'Statuses and reactions',
    blocks: [
      paragraph(
        'Stun, Hex, Poison and Flee are counters, and each recovery removes one of each.',
        ours(
          'More of a kind last longer, but are no worse. Flee counters do nothing while an aura makes their holder immune. Off the board, Poison waits.',
        ),
      ),
      glossary(
        ...COUNTERS.map((counter) => ({
          term: counterName(counter),
          emblem: COUNTER_EMBLEMS[counter],
          prose: [counterText(counter, rules)],
        })),
      ),
      bulleted(
        [
          ours(
            'At each moment the acting side reacts first. A character may use each of its reactions once there. Costs are never given back.',
          ),
        ],
        [ours('Nothing answers what it has itself brought about. A reaction attacks only an enemy.')],
        [ours('An ability for all within a range targets nobody, so nobody steps or swaps out of its way.')],
        [
          ours(
            'Whoever rolls a die decides on Luck first. A roll that can only befall its maker, such as Skittish, is against nobody.',
          ),
        ],
        [
          'An immunity to a type negates the whole attack or hit. Two auras of a kind count once.',
          ours(
            'An enemy that an ability picks must be in sight. Allies, and those in an aura or a range, need not be.',
          ),
        ],
      ),
    ],
  };
}
