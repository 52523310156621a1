// The checks that the episodes of every game need.
import { EMBLEMS } from '../../generated/emblems';
import { LIMITS } from '../limits';
import type { Located } from './located';
import { error, pointer, type Problem, warning } from '../problems';
import type { CheckContext, Episode } from '../ruleset';
import { partsOfReference } from './references';

export function checkLooks(
  { content, path }: Located<{ emblem?: string; art?: string; face?: string; cover?: string }>,
  context: CheckContext,
): Problem[] {
  const problems = (['art', 'face', 'cover'] as const).flatMap((field) => {
    const file = content[field];
    const fault = file === undefined ? null : context.artFault(file);
    return fault ? error('bad-art', pointer(path, field), `The picture “${file}” ${fault}.`) : [];
  });
  if (content.emblem === undefined || EMBLEMS.includes(content.emblem)) return problems;
  return [
    ...problems,
    warning(
      'unknown-emblem',
      pointer(path, 'emblem'),
      `There is no emblem “${content.emblem}”, so a plain one is shown.`,
    ),
  ];
}

export function overCardLimit(lists: readonly (readonly unknown[])[]): Problem | null {
  const cards = lists.reduce((sum, { length }) => sum + length, 0);
  if (cards <= LIMITS.cards) return null;
  const [found, limit] = [cards, LIMITS.cards].map((each) => each.toLocaleString('en'));
  return error('limit', '', `The episode has ${found} cards. The limit is ${limit}.`);
}

/** Ends a sentence about a reference that leads nowhere: the map “moor”, which does not exist. */
export function missingThing(
  home: Episode,
  noun: string,
  reference: string,
  findLender: (id: string) => Episode | undefined,
): string {
  const { owner, id } = partsOfReference(home, reference);
  const thing = `the ${noun} “${id}”`;
  if (owner === home.id) return `${thing}, which does not exist`;
  const lender = findLender(owner);
  return lender
    ? `${thing} of “${lender.title}”, which does not exist`
    : `${thing} of the episode “${owner}”, which is not in the library`;
}
