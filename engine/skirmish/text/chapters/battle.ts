import {
  bulleted,
  type Chapter,
  glossary,
  numbered,
  ours,
  paragraph,
  type Passage,
} from '../../../core/rulebook';
import { count } from '../../../core/words';
import type { MinorObjective, Objective } from '../../../generated/skirmish';
import type { SettledRules } from '../../content/rules';
import { OBJECTIVE_EMBLEMS } from '../emblems';
import { OBJECTIVE_NAMES } from '../names';

export const quotaText = (oneIn: number): string =>
  ['all', 'half', 'a third'][oneIn - 1] ?? `one in ${oneIn}`;

export const phasesText = ({ firstQuota, secondQuota }: SettledRules): string =>
  `Of its characters that have yet to activate, a side uses ${quotaText(firstQuota)} in phase 1, ${quotaText(secondQuota)} in phase 2 and the rest in phase 3, rounding up. The sides take turns, one character at a time, with the attacker first.`;

export function settingUp(rules: SettledRules): Chapter {
  const { zoneDepth, centreGap, entryPoints, entrySpacing, entryZone, infiltratorGap } = rules;
  return {
    id: 'setting-up',
    title: 'Setting up',
    blocks: [
      numbered(
        [ours('Choose the objectives and the board. Reveal both battlegroups together.')],
        [ours('Flip a coin for who attacks, unless Swift Assault decides or you have agreed on it.')],
        ['Prepare the major objective, which also names the deployment.'],
        [
          'Deploy in three phases.',
          ours(
            'Take turns as you do when you activate, but with the defender first. A character faces the middle of the board, or in the Stronghold outwards. Widen a zone until its side fits. A character that still finds no square waits in reserve.',
          ),
        ],
      ),
      glossary(
        {
          term: 'Center',
          prose: [
            ours(
              `The defender deploys in the Stronghold, and the attacker at least ${count(centreGap, 'space')} from it.`,
            ),
          ],
        },
        {
          term: 'Long ways',
          prose: [
            ours(
              `The defender picks one end of the board’s longer side, and the attacker has the other. Each zone is ${count(zoneDepth, 'row')} deep, unless the map marks its own.`,
            ),
          ],
        },
        {
          term: 'Entry Point',
          prose: [
            `Nobody deploys. Take turns to put up to ${count(entryPoints, 'door')} each into the walls, more than ${count(entrySpacing, 'space')} apart. Enemies can neither enter nor work them. A character moves in through one when it first activates.`,
            ours(
              `The defender begins. Each side must place one, if need be too close, and may then pass. They start open and cannot be attacked. The door is the first square of the move. A side’s zone is the squares within ${entryZone} of its doors.`,
            ),
          ],
        },
        {
          term: 'Infiltrators',
          prose: [
            `One that deploys in phase 3 may use the enemy’s zone, more than ${count(infiltratorGap, 'space')} from every enemy.`,
          ],
        },
        {
          term: 'Reserves',
          prose: [
            'A character that leaves the board returns in the next turn.',
            ours(
              'It keeps its injuries, pools and counters. When it activates it is put in its zone, or uses an entry point. If it cannot enter, it only recovers.',
            ),
          ],
        },
      ),
    ],
  };
}

export function theTurn(rules: SettledRules): Chapter {
  const { maxEndurance, holdBonus, stunnedRecovery } = rules;
  return {
    id: 'turn',
    title: 'The turn',
    blocks: [
      paragraph('A turn has three phases.', ours(phasesText(rules))),
      numbered(
        ['The activation starts. Abilities may answer that, and an abyss strikes.'],
        [
          ours(
            `Pay for actions in any order, each once: one move, each weapon’s attack, each skill and each door. A character that does nothing holds, and recovers ${holdBonus} more Endurance. An action that could do nothing is not allowed.`,
          ),
        ],
        [ours('Choose its facing. Until now it has turned freely.')],
        [
          `Recover, in this order: Poison strikes; it gains its End, or ${stunnedRecovery} if stunned; it flees; it regains any Mana. One counter of each status goes.`,
        ],
      ),
      paragraph(
        `Endurance carries over, up to ${maxEndurance}. Mana starts full, and returns only through abilities and springs.`,
      ),
    ],
  };
}

export function moving(rules: SettledRules): Chapter {
  const { stepCost, walkCost, runCost, runFactor, climb, leapClimb, fallLevels, fallPow, knockbackPow } =
    rules;
  return {
    id: 'moving',
    title: 'Moving',
    blocks: [
      glossary(
        { term: 'Step', prose: [ours(`${stepCost}E: one square, whatever it takes.`)] },
        { term: 'Walk', prose: [ours(`${walkCost}E: as much movement as its Move.`)] },
        {
          term: 'Run',
          prose: [
            `${runCost}E.`,
            ours(`It has ${runFactor === 2 ? 'twice' : `${runFactor} times`} the movement of a Walk.`),
          ],
        },
      ),
      bulleted(
        [
          ours(
            'A square takes 1 movement, in any of eight directions. A diagonal may not cut the corner of a wall or a closed door.',
          ),
        ],
        [
          'Enemies block.',
          ours(
            'Allies may be crossed. A character that is stopped on one goes back to its last empty square.',
          ),
        ],
        [
          ours(
            `A square may be ${count(climb, 'level')} higher than the last. A drop of ${fallLevels} or more is a Mundane hit of Pow ${fallPow} for each level.`,
          ),
        ],
        [
          `A leap may end up to ${count(leapClimb, 'level')} above its start.`,
          ours('Its fall counts from no higher than its start. A flier climbs one level more.'),
        ],
        [
          `A character that is knocked back into something takes a Mundane hit of Pow ${knockbackPow}. The attacker settles an unclear direction.`,
          ours('The hit counts as the attacker’s. Nobody may react to forced movement.'),
        ],
      ),
    ],
  };
}

export function objectiveProse(
  objective: Objective | MinorObjective,
  rules: SettledRules,
): (string | Passage)[] {
  return {
    stronghold: [
      'Center deployment. The defender names a room of at least 3 by 4. The attacker scores with anybody inside it. The defender scores if no attacker is inside or next to it.',
    ],
    breakthrough: [
      `Long ways deployment. The attacker secretly names a runner, and scores if it leaves by one of ${count(rules.exits, 'exit')} in the defender’s zone. The defender scores if the runner is defeated.`,
      ours(
        'The defender puts the exits into the walls, closed, before deployment. The runner leaves by walking into an open or destroyed one, and play goes on. Anybody else may only stand there.',
      ),
    ],
    'treasure-hunt': [
      'Entry Point deployment. One face-down token is the treasure, and the rest are junk. Opening or destroying a door flips the tokens behind it. The side that stands on the treasure scores.',
      ours('Entering a room in any other way flips them too.'),
    ],
    mining: [
      `A character next to an ore node pays ${rules.mineCost}E for one ore. The side with more ore on undefeated characters scores.`,
      ours('Nodes are impassable and cannot be wrecked. A character mines once in an activation.'),
    ],
    control: [
      `Each room that one side holds alone gives it 1 influence. A lead of ${rules.influenceLead} scores.`,
    ],
  }[objective];
}

export function objectives(rules: SettledRules): Chapter {
  const { turns, pointsPerTurn, dungeonTurns } = rules;
  const all = Object.keys(OBJECTIVE_NAMES) as (keyof typeof OBJECTIVE_NAMES)[];
  return {
    id: 'objectives',
    title: 'Objectives and the end',
    blocks: [
      paragraph(
        `A game lasts ${count(turns, 'turn')}, one more for each full ${pointsPerTurn} points of the limit, and ${dungeonTurns} more in a dungeon.`,
        ours(
          'With equal scores, the side that has defeated more points of enemies wins. A side with no undefeated character loses at once, and if both fall in one action it is a draw. Reserves hold no ground.',
        ),
      ),
      glossary(
        ...all.map((objective) => ({
          term: OBJECTIVE_NAMES[objective],
          emblem: OBJECTIVE_EMBLEMS[objective],
          prose: objectiveProse(objective, rules),
        })),
      ),
    ],
  };
}
