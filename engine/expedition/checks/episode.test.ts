import { expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import type { Condition, ExpeditionEpisode, MapContent, Scenario } from '../../generated/expedition';
import { expedition } from '../ruleset';
import { challenge, gifted, gold, power, type Sketch, sketchEpisode } from '../testing/episodes';

function problemsOf(episode: ExpeditionEpisode) {
  expect(expedition.checkSchema(episode).problems).toEqual([]);
  const artFault = (path: string) => (path === 'art/here.png' ? null : 'does not exist');
  const { value, problems } = expedition.checkPlayability(episode, { lookUp: lookUpIn([episode]), artFault });
  expect(value === undefined).toBe(problems.some(({ severity }) => severity === 'error'));
  return problems;
}

const sound = (sketch: Sketch = {}) => sketchEpisode({ rows: ['S.EMH.T'], ...sketch });
const delving = (sketch: Sketch) => sound({ tokens: { b1: 'dungeon' }, ...sketch });
const mapped = (map: Partial<MapContent>) => ({ ...sound(), maps: [{ ...sound().maps[0], ...map }] });
const staged = (scenario: Partial<Scenario>) => ({
  ...sound(),
  scenarios: [{ id: 'one', name: 'One', map: 'road', ...scenario }],
});
const onlyIf = (condition: Condition) =>
  sound({ ann: gifted('explore', gold(), { conditions: [condition] }) });
const TOUGH = { type: 'stat', stat: 'max-health', amount: 1 } as const;
const TALENT = '/champions/0/talents/0';

test('a sound episode has no problem, whatever notes its author keeps in it', () => {
  const rules = { decks: { 'x-note': null } } as object;
  expect(problemsOf({ ...sound({ rules }), cover: 'art/here.png', emblem: 'wolf-head' })).toEqual([]);
});

test.each<[string, string, string, ExpeditionEpisode]>([
  ['error no-map', '/maps', 'no map', { ...sound(), maps: [] }],
  ['error no-champions', '/champions', 'no champions', { ...sound(), champions: [] }],
  ['error limit', '/maps/0/rows', '129×1 cells. The limit is 128×128', mapped({ rows: ['.'.repeat(129)] })],
  ['error limit', '', 'The limit is 5,000', sound({ events: Array(4995).fill({ id: 'a', effects: [] }) })],
  ['error map-symbol', '/maps/0/rows/1', '“x” in column 2', mapped({ rows: ['S.EMH.T', '.x.....'] })],
  ['error map-ragged', '/maps/0/rows/1', 'has 1 cell,', mapped({ rows: ['S.EMH.T', '.'] })],
  ['error no-entry', '/maps/0/rows', 'no entry', mapped({ rows: ['EMHT'] })],
  ['error no-target', '/maps/0/rows', 'cannot be won', mapped({ rows: ['SEMH'] })],
  ['error spawn-tiles', '/maps/0/rows', 'hard spawn tile, but has 2', mapped({ rows: ['SEMHHT'] })],
  ['error bad-wall', '/maps/0/walls/0', 'not neighbours', mapped({ walls: [['a1', 'c1']] })],
  ['error bad-wall', '/maps/0/walls/0', 'a2, which lies outside', mapped({ walls: [['a1', 'a2']] })],
  ['error bad-link', '/maps/0/links/0', 'to itself', mapped({ links: [['a1', 'a1']] })],
  [
    'error bad-link',
    '/maps/0/links/0',
    'f1, which is not a tile',
    mapped({ rows: ['SEMHT#'], links: [['a1', 'f1']] }),
  ],
  ['error bad-link', '/maps/0/links/8', 'limit of 8 links', mapped({ links: Array(9).fill(['a1', 'f1']) })],
  [
    'error bad-token',
    '/maps/0/tokens/0',
    'not a plain tile',
    mapped({ tokens: [{ at: 'a1', kind: 'ruin' }] }),
  ],
  [
    'error bad-token',
    '/maps/0/tokens/1',
    'two tokens',
    mapped({ tokens: Array(2).fill({ at: 'b1', kind: 'ruin' }) }),
  ],
  ['error bad-label', '/maps/0/labels/0', 'outside', mapped({ labels: [{ at: 'z9', text: 'Far' }] })],
  ['error unreachable-target', '/maps/0/rows/0', 'target on g1', mapped({ walls: [['f1', 'g1']] })],
  ['warning unreachable-target', '/maps/0/rows/0', 'target on g1', mapped({ rows: ['SEMHT#T'] })],
  ['warning unreachable-spawn', '/maps/0/rows/0', 'hard spawn tile', mapped({ rows: ['SEMT#H'] })],
  ['error unknown-reference', '/scenarios/0/map', '“lost”, which does not exist', staged({ map: 'lost' })],
  ['error unknown-reference', '/scenarios/0/party/0', 'not in the library', staged({ party: ['lost/ann'] })],
  ['error duplicate-unit', '/scenarios/0/party/1', '“Ann” twice', staged({ party: ['ann', 'ann'] })],
  ['error reserved-id', '/champions/0/id', 'kept for minions', sound({ ann: { id: 'minion-1' } })],
  [
    'error unknown-card',
    '/scenarios/0/rules/decks/tile/lake',
    '“lake”',
    staged({ rules: { decks: { tile: { lake: 1 } } } }),
  ],
  [
    'warning empty-tier',
    '/scenarios/0/opponents',
    'no hard opponent',
    staged({ opponents: ['wolf', 'ogre'] }),
  ],
  [
    'warning over-supply',
    '/rules/supply/ruin',
    'the supply has 0',
    sound({ tokens: { b1: 'ruin' }, rules: { supply: { ruin: 0 } } }),
  ],
  ['warning loss-limit', '/rules/lossLimit', 'the party has 3', sound({ rules: { lossLimit: 4 } })],
  [
    'error duplicate-id',
    '/challenges/1/id',
    '“riddle”',
    delving({ challenges: Array(2).fill(challenge('dungeon', [], [])) }),
  ],
  [
    'error duplicate-id',
    '/champions/0/items/0/id',
    '“knack”',
    sound({ ann: { ...gifted('hit', gold()), items: [{ ...power('hit', gold()), price: 1 }] } }),
  ],
  [
    'error reserved-id',
    '/events/0/id',
    '“easy”',
    sound({ events: [{ id: 'easy', effects: [] }], ann: gifted('hit', { type: 'spawn' }) }),
  ],
  ['warning never-drawn', '/events/0', 'in no deck', sound({ events: [{ id: 'omen', effects: [] }] })],
  [
    'warning never-drawn',
    '/challenges/0',
    'no challenge card',
    delving({ challenges: [challenge('dungeon', [], [])], rules: { decks: { dungeon: { hoard: 1 } } } }),
  ],
  ['error bad-art', '/opponents/0/art', 'does not exist', sound({ wolf: { art: 'art/gone.png' } })],
  [
    'warning unknown-emblem',
    `${TALENT}/emblem`,
    '“wolf-hed”',
    sound({ ann: gifted('hit', gold(), { emblem: 'wolf-hed' }) }),
  ],
  [
    'warning idle-effect',
    `${TALENT}/effects/0`,
    'has just been drawn',
    sound({ ann: gifted('hit', { type: 'draw-again' }) }),
  ],
  ['warning idle-effect', `${TALENT}/effects/0`, 'always on', sound({ ann: gifted('always', gold()) })],
  [
    'warning idle-effect',
    `${TALENT}/effects/0`,
    'no other unit',
    sound({ ann: gifted('explore', { type: 'stun', target: 'other' }) }),
  ],
  [
    'warning idle-effect',
    '/opponents/0/talents/0/effects/0',
    'only for a champion',
    sound({ wolf: gifted('hit', gold()) }),
  ],
  [
    'warning idle-effect',
    '/challenges/0/success/effects/0/failure/0',
    'no dice of their own',
    delving({
      challenges: [
        challenge('dungeon', [{ type: 'test', rating: 7, failure: [{ ...TOUGH, stat: 'dice' }] }], []),
      ],
    }),
  ],
  ['warning idle-power', `${TALENT}/effects`, 'no effects', sound({ ann: gifted('hit', []) })],
  ['warning idle-power', `${TALENT}/conditions/0`, 'has just been drawn', onlyIf({ type: 'card' })],
  [
    'warning idle-power',
    `${TALENT}/conditions/0`,
    'more than its “at most”',
    onlyIf({ type: 'health', atLeast: 3, atMost: 2 }),
  ],
  [
    'warning idle-power',
    '/opponents/0/talents/0/trigger',
    'do not explore',
    sound({ wolf: gifted('explore', TOUGH) }),
  ],
  [
    'warning idle-power',
    '/opponents/0/talents/0/cost',
    'only with health',
    sound({ wolf: gifted('hit', TOUGH, { cost: { gold: 1 } }) }),
  ],
  [
    'error bad-standing-power',
    TALENT,
    'cannot have a cost',
    sound({ ann: gifted('always', TOUGH, { cost: { gold: 1 } }) }),
  ],
  [
    'error bad-standing-power',
    TALENT,
    'without conditions',
    sound({ ann: gifted('always', TOUGH, { conditions: [{ type: 'health', atMost: 1 }] }) }),
  ],
])('%s at “%s”: %s', (kind, path, words, episode) => {
  const [severity, code] = kind.split(' ');
  expect(problemsOf(episode)).toMatchObject([
    { severity, code, path, message: expect.stringContaining(words) },
  ]);
});

test.each<[string, Partial<MapContent>]>([
  ['a jump', { rows: ['SEMH6T'] }],
  ['a link', { rows: ['SEMH#T'], links: [['a1', 'f1']] }],
  ['a portal', { rows: ['SEMH#.T'], tokens: [{ at: 'f1', kind: 'portal' }] }],
  ['a hex’s slant', { grid: 'hex', rows: ['#T##', 'S###', 'EMH#'] }],
])('a target may be reached by %s', (_, map) => {
  expect(problemsOf(mapped(map))).toEqual([]);
});
