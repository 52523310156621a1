import { expect, test } from 'vitest';
import { ProblemError } from '../../core/problems';
import { lookUpIn, type Setup } from '../../core/ruleset';
import { layTable } from '../set-up';
import { draftOf, HALLS } from './testing/drafts';

function refusalOf(setup: Partial<Setup>, episode = HALLS): string[] {
  try {
    layTable(
      { episode: episode.id, scenario: 'first-steps', mode: 'free-choice', seed: 0, ...setup },
      lookUpIn([episode]),
    );
    return [];
  } catch (thrown) {
    if (!(thrown instanceof ProblemError)) throw thrown;
    return thrown.problems.map(({ code, path }) => `${code} ${path}`);
  }
}

test.each<[Partial<Setup>, string[]]>([
  [{ rules: { runners: true } }, ['runners-layout /setup/rules/runners']],
  [{ rules: { objects: 6 } }, ['over-capacity /setup']],
  [{ rules: { libraryScrolls: ['grail'] } }, ['stray-grail /setup/rules/libraryScrolls']],
  [{ choices: { teams: [{ characters: ['draco'] }] } }, ['neutral-in-team /setup']],
  [{ scenario: 'dragons-in-the-mist', choices: { teams: [] } }, ['not-in-team /setup']],
  [{ scenario: 'dragons-in-the-mist', choices: { pairs: ['pair-25'] } }, ['room-twice /setup']],
  [{ rules: { taps: true, combatCards: [1], actionCards: [2, 9] } }, []],
])('the set-up %j is refused for %j', (setup, expected) => {
  expect(refusalOf(setup)).toEqual(expected);
});

test('content that was checked against the schema alone, as in a save, is checked when the table is laid', () => {
  const draft = draftOf();
  draft.layouts[0].lines.pop();
  draft.characters[0].traits = [{ type: 'grail' }];
  expect(refusalOf({}, draft)).toEqual(['too-few-lines /setup', 'misplaced-trait /setup']);
});
