import { bulleted, type Chapter, glossary, type Medium, ours, paragraph } from '../../../core/rulebook';
import { MOST_CHAIN_DEPTH, MOST_EFFECTS_A_TURN } from '../../powers/effects';
import { MOST_STEPS } from '../../rules/steps';

export const ENEMY_POWERS =
  'An enemy that moves by itself uses every power that it can. It aims at the nearest piece, and then the weakest; picks the tile nearest a champion; rerolls its lowest die; changes a die only for a better step; and takes the first choice that does something.';

export function powers(medium: Medium): Chapter {
  const isOnScreen = medium === 'screen';
  return {
    id: 'powers',
    title: 'Talents, abilities and items',
    blocks: [
      paragraph(
        'A champion’s card lists all the powers that this champion can ever have. Each says when it acts and what it does.',
      ),
      glossary(
        {
          term: 'Talent',
          emblem: 'polar-star',
          prose: ['Yours from the start. Opponents have talents too.'],
        },
        {
          term: 'Ability',
          emblem: 'spell-book',
          prose: [
            'Learn it with experience. Most cost energy each time you use them.',
            ours('Any champion still on the journey may learn at the start of your turn, before the roll.'),
          ],
        },
        {
          term: 'Item',
          emblem: 'knapsack',
          prose: [
            'Buy it with gold, in a settlement or from a caravan.',
            ours(
              `${isOnScreen ? 'The shop opens only if you can afford something. ' : ''}You carry one of each item at most; one that gets used up can be bought again.`,
            ),
          ],
        },
      ),
      paragraph(
        ours(
          isOnScreen
            ? 'You are asked before a power costs you anything, and whenever the card says “may”. Other powers act by themselves.'
            : 'A power is yours to use or not if it costs something, or if the card says “may”. Every other power must act, so watch for its moment, on the enemies’ cards too.',
        ),
      ),
    ],
  };
}

export function powersInDetail(medium: Medium): Chapter {
  const isOnScreen = medium === 'screen';
  return {
    id: 'fine-print',
    title: 'The fine print on powers',
    blocks: [
      paragraph(
        isOnScreen
          ? 'The game takes care of all this for you. It is here to settle arguments.'
          : 'You will seldom need this. It is here to settle arguments.',
      ),
      bulleted(
        [
          ours(
            'When several of your powers answer one moment, those that act by themselves go first, from the top of the card. You then use the others in any order, each once.',
          ),
        ],
        [
          ours(
            `Pay first, then do what the power says, in order. A cost in health never takes your last point. A power that could change nothing ${isOnScreen ? 'is not offered and not spent' : 'cannot be used'}.`,
          ),
        ],
        [
          ours(
            `In a test, the enemy’s powers act before the champion’s. Those that you choose ${isOnScreen ? 'are offered' : 'may be used'} only while the test is failing.`,
          ),
        ],
        [
          ours(
            'In a fight, the attacker’s powers come first, then any test, then the defender’s powers, and then the damage. A blow that is wholly prevented is no hit, and sends nobody back to the outpost.',
          ),
        ],
        [ours('A piece that falls to 0 health is saved if one of its own powers heals it there and then.')],
        [
          ours(
            'A stunned enemy misses its next turn. A stunned champion cannot be chosen in your next turn, but the others can.',
          ),
        ],
        [
          ours(
            'A push goes away from the pusher, tile by tile, until something is in the way. A champion who is pushed, swapped or teleported onto a target is safe.',
          ),
        ],
        [
          ours(
            'The champions’ turn and the opponents’ turn each count as one turn. What lasts a round lasts for this turn and the next.',
          ),
        ],
        [ours('Raising a champion’s greatest health or energy also gives that much at once.')],
        [
          ours(
            'A bonus that you gain for a fight is lost with that fight. A bonus to your next test or blow waits until it comes.',
          ),
        ],
        [ours('The opponent that is there at the start has not “appeared”, and sets off no power.')],
        [ours('A card that is drawn in place of another must be kept.')],
        [ours(ENEMY_POWERS)],
        [
          ours(
            `Powers can set each other off, but not for ever. A chain stops ${MOST_CHAIN_DEPTH} links deep, a turn has room for ${MOST_EFFECTS_A_TURN} effects, and a move ends after ${MOST_STEPS} steps.`,
          ),
        ],
        [
          ours(
            isOnScreen
              ? 'Some cards carry a rule of their author’s own, which the game cannot apply. It waits while you carry that out as referee.'
              : 'Some cards carry a rule of their author’s own. Do as it says, even where these rules say otherwise.',
          ),
        ],
      ),
    ],
  };
}
