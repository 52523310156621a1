import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rulesetOf } from '../../episodes';
import { gifted, SETUP, sketchEpisode } from '../../expedition/testing/episodes';
import { generatedEpisodes } from '../../expedition/testing/generated';
import { rulesetNamed } from '../../registry';
import { Random } from '../random';
import { type EpisodeLookup, lookUpIn, type Setup } from '../ruleset';
import { checkSave } from './save';
import { bundledLookUp, SPECIMENS } from '../testing/bundled';
import { damaged, nodesOf } from '../testing/damage';
import { throughJson } from '../testing/generic-suite';
import { beginSession, finish, isOver, playOn, resumeSave, saveOf } from '../testing/sittings';

/** Plays one seed twice, once through a save after every action, and returns the written actions. */
function expectReloadsToChangeNothing(setup: Setup, lookUp: EpisodeLookup): string[] {
  const straight = finish(beginSession(setup, lookUp));
  const whims = Random.seeded(1);
  let session = beginSession(setup, lookUp);
  while (!isOver(session)) {
    playOn(session, whims);
    session = resumeSave(saveOf(session, setup, lookUp));
  }
  expect(throughJson(session.record)).toEqual(throughJson(straight.record));
  return session.history.flatMap(({ action }) => action ?? []);
}

describe('saves', () => {
  test.each(SPECIMENS)('$id, reloaded after every action, has the same log and ending', (episode) => {
    const ruleset = rulesetOf(episode);
    const [scenario, mode] = [ruleset.scenarios(episode)[0].id, ruleset.modes[0]];
    // Each reload plays the history again, so the game is kept short.
    const rules = ruleset.id === 'skirmish' ? { turns: 1 } : { roundLimit: 6 };
    expectReloadsToChangeNothing({ episode: episode.id, scenario, mode, seed: 2, rules }, bundledLookUp);
  });

  test('so has a game that is reloaded in the middle of its prompts', () => {
    const card = gifted('movement-roll', { type: 'test', rating: 13, failure: [{ type: 'reroll-die' }] });
    const episode = sketchEpisode({
      ann: card,
      bob: card,
      cat: card,
      rules: { startEnergy: 3, roundLimit: 5 },
    });
    const verbs = expectReloadsToChangeNothing(SETUP, lookUpIn([episode])).map(
      (action) => action.split(' ')[0],
    );
    expect(verbs).toEqual(expect.arrayContaining(['reroll', 'boost']));
  });

  test('a save resumes after its episode is edited, and after it is deleted', () => {
    const library = [sketchEpisode({ rows: ['S.E.M.H.T', '.........'], rules: { roundLimit: 9 } })];
    const session = beginSession(SETUP, lookUpIn(library));
    for (let actions = 0; actions < 9; actions++) playOn(session, Random.seeded(actions));
    const save = saveOf(session, SETUP, lookUpIn(library));
    const ending = throughJson(finish(session).record);

    library[0].maps[0].rows = ['SEMHT'];
    library[0].champions.pop();
    expect(throughJson(finish(resumeSave(save)).record)).toEqual(ending);
    library.pop();
    expect(throughJson(finish(resumeSave(save)).record)).toEqual(ending);
  });
});

describe('a damaged save', () => {
  const lookUp = lookUpIn([sketchEpisode()]);
  const session = beginSession(SETUP, lookUp);
  for (let actions = 0; actions < 2; actions++) playOn(session, Random.seeded(1));

  test.each([[null], [7], ['save'], [[]]])('%j is no save', (data) => {
    expect(checkSave(data, rulesetNamed)).toMatchObject({ problems: [{ code: 'wrong-type', path: '' }] });
  });

  test.each<[string, unknown, string, string?]>([
    ['/format', 2, 'newer-format'],
    ['/stateVersion', 2, 'newer-format'],
    ['/ruleset', 'chess', 'unknown-ruleset'],
    ['/setup', undefined, 'missing-field'],
    ['/setup/scenario', 'lost', 'unknown-scenario'],
    ['/generator', [1, 2], 'invalid-value'],
    ['/generator', [0, 0, 0, 0], 'damaged-save'],
    ['/bots', { champions: 'wise' }, 'invalid-value', '/bots/champions'],
    ['/bots', { opponents: 'quick' }, 'damaged-save', '/bots/opponents'],
    ['/history', [], 'damaged-save'],
    ['/history/1/events', [{ type: 'eclipse' }], 'damaged-save', '/history/1'],
    ['/history/1/events', [{ type: 'roll' }], 'damaged-save', '/history/1'],
    ['/content/0/champions/0/health', 'five', 'wrong-type'],
    ['/content/0/champions/2/id', 'dog', 'unknown-reference', '/setup/choices/party/2'],
    ['/state/decks', undefined, 'damaged-save', '/state'],
    ['/state/champions/0/health', 6, 'damaged-save', '/state'],
    ['/state/champions/0/at', 12, 'damaged-save', '/state'],
    ['/state/enemies/0/card', 4, 'damaged-save', '/state'],
    ['/state/actor', 'opponents', 'damaged-save', '/state'],
    ['/state/active', null, 'damaged-save', '/state'],
    ['/state/stack', [], 'damaged-save', '/state'],
    [
      '/state/stack/1',
      { kind: 'card', unit: 'ann', deck: 'spawn', card: 'dragon' },
      'damaged-save',
      '/state',
    ],
  ])('%s as %j is %s', (path, value, code, reported = path) => {
    const save = saveOf(session, SETUP, lookUp);
    expect(checkSave(save, rulesetNamed).problems).toEqual([]);
    expect(checkSave(damaged(save, path, value), rulesetNamed)).toEqual({
      problems: [{ severity: 'error', code, path: reported, message: expect.any(String) }],
    });
  });

  test('whatever the damage, the check gives a located problem, or else the game plays to its end', () => {
    const JUNK = [undefined, null, -1, 0, 1, 2.5, 1e15, '', 'ann', 'wolf', 'minion-9', true, [], [null], {}];
    const verdicts = { refused: 0, played: 0 };
    const property = fc.property(generatedEpisodes, fc.nat(), (episode, seed) => {
      const [random, library] = [Random.seeded(seed), lookUpIn([episode])];
      const setup = { ...SETUP, mode: random.pick(['solo', 'versus']), seed, rules: { roundLimit: 5 } };
      const begun = beginSession(setup, library);
      for (let actions = random.below(40); actions > 0 && !isOver(begun); actions--) playOn(begun, random);
      const save = saveOf(begun, setup, library);
      const allNodes = nodesOf(save, '');
      for (const part of [
        'content',
        'setup',
        'history',
        'generator',
        'state',
        'state',
        ...Array(6).fill('state/stack'),
      ]) {
        const nodes = allNodes.filter(([path]) => path.startsWith(`/${part}`));
        // A value from nearby is often of the right kind, and so gets past the first checks.
        const value = random.below(2) === 0 ? random.pick(JUNK) : random.pick(nodes)[1];
        const data = damaged(save, random.pick(nodes)[0], value);
        const { value: passed, problems } = checkSave(data, rulesetNamed);
        if (passed) finish(resumeSave(data));
        else expect(problems.find(({ severity }) => severity === 'error')?.path).toMatch(/^\//);
        verdicts[passed ? 'played' : 'refused']++;
      }
    });
    fc.assert(property, {
      numRuns: Number(process.env.FUZZ_RUNS ?? 40),
      seed: Number(process.env.FUZZ_SEED ?? 1),
      endOnFailure: true,
    });
    expect(Math.min(verdicts.refused, verdicts.played)).toBeGreaterThan(20);
  });
});
