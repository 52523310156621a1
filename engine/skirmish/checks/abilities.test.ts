import { expect, test } from 'vitest';
import { check, problemsAfter } from './testing/drafts';

const K = '/skills/0';
const IDLE = `warning idle-effect ${K}/effects/0`;
const NEVER = `warning never-holds ${K}/conditions/0`;
const HEAL = { type: 'heal', amount: 1 };
const GUARD = { type: 'modify', stat: 'def', amount: 2 };
const ENEMY = { target: { type: 'enemy' } };
const SQUARE = { target: { type: 'square' } };

const skill = (triggers: string, effect: object, fields: object = {}) => ({
  [K]: { id: 'trick', name: 'Trick', points: 2, triggers: triggers.split(' '), effects: [effect], ...fields },
});
const provided = (triggers: string, condition: object) => skill(triggers, HEAL, { conditions: [condition] });

check('an effect', [
  [skill('passive', HEAL), IDLE],
  [skill('passive recovery', HEAL)],
  [skill('action', { type: 'immune', to: 'fire' }), IDLE],
  [skill('action', GUARD), IDLE],
  [skill('action', { ...GUARD, lasts: 'turn' })],
  [skill('before-roll', GUARD)],
  [skill('before-roll', { ...GUARD, amount: 0 }), IDLE],
  [skill('action', { ...GUARD, stat: 'slots', lasts: 'game' }), IDLE],
  [skill('struck', { type: 'negate' }), IDLE],
  [skill('hit', { type: 'reroll' }), IDLE],
  [skill('action', { type: 'stop' }), IDLE],
  [skill('recovery', { type: 'delay' }), IDLE],
  [skill('setup', { type: 'move' }), IDLE],
  [skill('action', { type: 'swap' }), IDLE],
  [skill('action', { type: 'swap' }, ENEMY)],
  [skill('recovery', { ...HEAL, on: 'source' }), IDLE],
  [skill('recovery', { type: 'attack' }), IDLE],
  [skill('recovery', { type: 'attack', area: { shape: 'wave', size: 1 } })],
  [skill('action', { type: 'wreck' }), IDLE],
  [skill('action', { type: 'meteor', effects: [] }, SQUARE), IDLE],
  [skill('action', { type: 'meteor', effects: [{ type: 'attack' }] }, SQUARE), `${IDLE}/effects/0`],
  [skill('action', { type: 'pool', how: 'gain', pool: 'mana' }), IDLE],
  [skill('action', { type: 'roll', atLeast: 5 }), IDLE],
  [skill('action', { type: 'roll', atLeast: 5, failure: [GUARD] }), `${IDLE}/failure/0`],
  [skill('action', { type: 'attack', onHit: [GUARD, { type: 'push', amount: 1 }] })],
  [skill('action', { type: 'attack', features: ['auto-hit'], onCrit: [HEAL] }), `${IDLE}/onCrit`],
  [
    skill('action', {
      type: 'choose',
      choices: [[HEAL], [GUARD]].map((effects) => ({ name: 'This', effects })),
    }),
    `warning duplicate-name ${K}/effects/0/choices/1/name`,
    `${IDLE}/choices/1/effects/0`,
  ],
  [
    { '/traits/0/triggers': ['action'], '/traits/0/effects/0': { type: 'attack', weapon: 'own' } },
    'warning idle-effect /traits/0/effects',
  ],
  [{ '/weapons/0/onHit': [{ type: 'delay' }] }, 'warning idle-effect /weapons/0/onHit/0'],
]);

check('what might never end', [
  [skill('hit-rolled', { type: 'reroll' }), `error endless-reroll ${K}/tags`],
  [skill('hit-rolled', { type: 'reroll' }, { tags: ['once'] })],
  [
    { '/weapons/0/onHit': [{ type: 'roll', atLeast: 1, success: [{ type: 'attack', weapon: 'any' }] }] },
    'error endless-attack /weapons/0/onHit/0',
  ],
  [{ '/weapons/0/onHit': [{ type: 'attack' }] }],
]);

check('a condition', [
  [provided('action', { type: 'phase', atLeast: 3, atMost: 2 }), NEVER],
  [provided('action', { type: 'damage', types: ['fire'] }), NEVER],
  [provided('injured', { type: 'damage', types: ['fire'] })],
  [provided('recovery', { type: 'use', kinds: ['ability'] }), NEVER],
  [provided('recovery', { type: 'by-enemy' }), NEVER],
  [provided('action', { type: 'rear' }), NEVER],
  [provided('recovery', { type: 'injuries', of: 'source' }), NEVER],
  [
    skill('action', { type: 'if', conditions: [{ type: 'helped' }], success: [HEAL] }),
    `warning never-holds ${K}/effects/0/conditions/0`,
  ],
]);

check('a field', [
  [skill('action', HEAL, { tags: ['reaction'] }), `warning idle-field ${K}/tags`],
  [skill('action', HEAL, { about: { who: 'ally' } }), `warning idle-field ${K}/about`],
  [skill('passive', GUARD, { mana: 1 }), `warning idle-field ${K}/mana`],
  [skill('passive', GUARD, ENEMY), `warning idle-field ${K}/target`],
  [skill('action', { type: 'attack' }, ENEMY), `warning idle-field ${K}/target`],
  [skill('action', HEAL, SQUARE), `warning idle-field ${K}/target`],
]);

test('a warning says why, and what to do', () => {
  expect(problemsAfter(skill('action', GUARD))[0].message).toBe(
    'The skill “Trick” has an effect that does nothing: it lasts for one attack, and none is under way. Let it last longer.',
  );
});
