import { bulleted, type Chapter, glossary, ours, paragraph } from '../../../core/rulebook';
import type { SettledRules } from '../../content/rules';

export function moving({ movementDice, hazardRating }: SettledRules): Chapter {
  return {
    id: 'moving',
    title: 'Moving a champion',
    blocks: [
      paragraph(
        movementDice === 1
          ? 'You see the die before you choose who moves. That champion takes one step with it.'
          : `You see the ${movementDice} dice before you choose who moves. That one champion takes the whole roll, and each die is one step.`,
        ours(
          'You must choose a champion who can take a step; if nobody can, your turn is over. Dice that have nowhere to go are lost.',
        ),
      ),
      glossary(
        {
          term: 'Walk',
          emblem: 'boot-prints',
          prose: [
            'Go exactly as many tiles as the die shows.',
            ours(
              'You may turn corners and slip past friends and enemies, but you may not enter a tile twice in one step, or come back to where the step began.',
            ),
          ],
        },
        {
          term: 'Jump',
          emblem: 'jump-across',
          prose: [
            'From beside perilous terrain, spend a die that matches its number and land on the tile straight across.',
            ours('A wall on either side of it bars the jump.'),
          ],
        },
      ),
      paragraph('A step never ends on another champion.', ours('A step that ends on an enemy is an attack.')),
      paragraph(
        `Passing over a hazard takes a test against ${hazardRating}. If you fail, the step ends on the hazard, though any dice that you have left are still yours to spend.`,
      ),
      bulleted(
        [ours('Stepping off a hazard, or ending a step on one, needs no test.')],
        [ours('If you fail and somebody stands on the hazard, you stay where the step began.')],
        [
          ours(
            'You always take the route with the fewest hazards. Between equal routes, you take the one whose first different hazard comes earlier in reading order.',
          ),
        ],
        [ours('Hazards never trouble enemies.')],
      ),
    ],
  };
}

export function tests(): Chapter {
  return {
    id: 'tests',
    title: 'Tests and energy',
    blocks: [
      paragraph(
        'Every test has a rating. Roll two dice and add the champion’s skill: matching the rating is enough. While you are short of it, you may spend energy, or accept the failure and keep it.',
      ),
      glossary(
        {
          term: 'Reroll',
          emblem: 'rolling-dices',
          prose: ['For 1 energy, roll one of the two dice again. Do this as often as you can pay.'],
        },
        {
          term: 'Boost',
          emblem: 'power-lightning',
          prose: [
            'For 1 energy, add 1 to the total. Each test allows a single boost.',
            ours('It still counts after a reroll.'),
          ],
        },
      ),
      paragraph(
        'Say that a champion with skill 1 needs 9, and rolls 5 and 2. That makes 8. A boost is sure to pass; rerolling the 2 costs the same, and might not.',
      ),
      paragraph(
        'Health and energy never rise above the numbers on the champion’s card, and nothing falls below 0.',
      ),
    ],
  };
}
