// Whether all that an episode names exists, in itself or in the library.
import { missingThing } from '../../core/toolkit/content-checks';
import { located } from '../../core/toolkit/located';
import { error, pointer, type Problem } from '../../core/problems';
import type { EpisodeLookup } from '../../core/ruleset';
import { resolve } from '../../core/toolkit/references';
import type { Box, Character, Item, LabyrinthEpisode, Rules, Scenario } from '../../generated/labyrinth';
import { findEpisode, type Shelf, SHELF_NOUNS } from '../content/shelves';

/** A reference, where it is written, and the shelves that it may lead to. */
interface Link {
  reference: string;
  path: string;
  shelves: readonly Shelf[];
}

const TOKENS: readonly Shelf[] = ['characters', 'objects'];

function linksAt(references: string | string[] | undefined, path: string, ...shelves: Shelf[]): Link[] {
  if (typeof references === 'string') return [{ reference: references, path, shelves }];
  return located(references, path).map(({ content, path }) => ({ reference: content, path, shelves }));
}

/** Of a box or a team, whose fields are named after the shelves. */
function shelvedLinks(lists: Pick<Box, 'pairs' | 'characters' | 'objects'>, path: string): Link[] {
  const shelves = ['pairs', 'characters', 'objects'] as const;
  return shelves.flatMap((shelf) => linksAt(lists[shelf], pointer(path, shelf), shelf));
}

function ruleLinks({ libraryScrolls, pedestalObject }: Rules = {}, owner: string): Link[] {
  return [
    ...linksAt(libraryScrolls, pointer(owner, 'rules', 'libraryScrolls'), 'objects'),
    ...linksAt(pedestalObject, pointer(owner, 'rules', 'pedestalObject'), 'objects'),
  ];
}

function cardLinks(card: Character | Item, path: string): Link[] {
  const summoned = located(card.traits, pointer(path, 'traits')).flatMap(({ content, path }) =>
    content.type === 'summon' ? linksAt(content.character, pointer(path, 'character'), 'characters') : [],
  );
  return [...linksAt((card as Item).onlyFor, pointer(path, 'onlyFor'), 'characters'), ...summoned];
}

function scenarioLinks(scenario: Scenario, path: string): Link[] {
  return [
    ...linksAt(scenario.layout, pointer(path, 'layout'), 'layouts'),
    ...linksAt(scenario.pairs, pointer(path, 'pairs'), 'pairs'),
    ...located(scenario.teams, pointer(path, 'teams')).flatMap(({ content, path }) =>
      shelvedLinks(content, path),
    ),
    ...linksAt(scenario.banned, pointer(path, 'banned'), ...TOKENS),
    ...located(scenario.fixtures, pointer(path, 'fixtures')).flatMap(({ content, path }) => [
      ...linksAt(content.pair, pointer(path, 'pair'), 'pairs'),
      ...linksAt(content.token, pointer(path, 'token'), ...TOKENS),
    ]),
  ];
}

export function referenceProblems(episode: LabyrinthEpisode, lookUp: EpisodeLookup): Problem[] {
  const follow = (subject: string, links: Link[]): Problem[] =>
    links
      .filter(
        ({ reference, shelves }) => !shelves.some((shelf) => resolve(episode, shelf, reference, lookUp)),
      )
      .map(({ reference, path, shelves }) => {
        const noun = shelves.map((shelf) => SHELF_NOUNS[shelf]).join(' or ');
        const missing = missingThing(episode, noun, reference, (id) => findEpisode(lookUp, id));
        return error('unknown-reference', path, `${subject} uses ${missing}.`);
      });
  const followRules = (subject: string, rules: Rules | undefined, owner: string): Problem[] => {
    const problems = follow(subject, ruleLinks(rules, owner));
    if (rules?.box === undefined || episode.boxes?.some(({ id }) => id === rules.box)) return problems;
    const message = `${subject} uses the box “${rules.box}”, which does not exist.`;
    return [...problems, error('unknown-box', pointer(owner, 'rules', 'box'), message)];
  };
  return [
    ...followRules('The episode', episode.rules, ''),
    ...TOKENS.flatMap((shelf) =>
      located(episode[shelf] as (Character | Item)[], `/${shelf}`).flatMap(({ content, path }) =>
        follow(`The ${SHELF_NOUNS[shelf]} “${content.name}”`, cardLinks(content, path)),
      ),
    ),
    ...located(episode.boxes, '/boxes').flatMap(({ content, path }) =>
      follow(`The box “${content.name}”`, shelvedLinks(content, path)),
    ),
    ...located(episode.scenarios, '/scenarios').flatMap(({ content, path }) => [
      ...follow(`The scenario “${content.name}”`, scenarioLinks(content, path)),
      ...followRules(`The scenario “${content.name}”`, content.rules, path),
      ...located(content.variants, pointer(path, 'variants')).flatMap((variant) =>
        followRules(`The variant “${variant.content.name}”`, variant.content.rules, variant.path),
      ),
    ]),
  ];
}
