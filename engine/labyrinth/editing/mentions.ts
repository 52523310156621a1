// Every place where an episode of Labyrinth refers to one of its things.
import { located, type Located } from '../../core/toolkit/located';
import type { Mention } from '../../editing/authoring';
import { listed, needed, optional } from '../../editing/mentions';
import { nameOf } from '../../editing/things';
import type { Box, Character, Item, LabyrinthEpisode, Rules, Scenario } from '../../generated/labyrinth';

/** Stands for the list of a reference that can be to a character or to an object. */
const EITHER = '';

function inRules(rules: Rules = {}, path: string, owner: string): Mention[] {
  return [
    ...listed('objects', rules.libraryScrolls, `${path}/rules/libraryScrolls`, `the libraries of ${owner}`),
    ...optional('objects', rules.pedestalObject, `${path}/rules/pedestalObject`, `the pedestals of ${owner}`),
    ...optional('boxes', rules.box, `${path}/rules/box`, `the rules of ${owner}`),
  ];
}

function inCard({ content, path }: Located<Character | Item>): Mention[] {
  const name = `“${nameOf(content)}”`;
  return [
    ...needed('characters', (content as Item).onlyFor, `${path}/onlyFor`, `who can use ${name}`),
    ...located(content.traits, `${path}/traits`).flatMap(({ content: trait, path: at }) =>
      trait.type === 'summon'
        ? needed('characters', trait.character, `${at}/character`, `whom ${name} summons`)
        : [],
    ),
  ];
}

function inBox({ content, path }: Located<Box>): Mention[] {
  return (['pairs', 'characters', 'objects'] as const).flatMap((list) =>
    listed(list, content[list], `${path}/${list}`, `the box “${nameOf(content)}”`),
  );
}

function inScenario({ content, path }: Located<Scenario>): Mention[] {
  const owner = `the scenario “${nameOf(content)}”`;
  return [
    ...needed('layouts', content.layout, `${path}/layout`, owner),
    ...listed('pairs', content.pairs, `${path}/pairs`, `the rooms of ${owner}`),
    ...located(content.teams, `${path}/teams`).flatMap((team) =>
      (['characters', 'objects'] as const).flatMap((list) =>
        listed(list, team.content[list], `${team.path}/${list}`, `a team of ${owner}`),
      ),
    ),
    ...listed(EITHER, content.banned, `${path}/banned`, `what ${owner} bans`),
    ...located(content.fixtures, `${path}/fixtures`).flatMap(
      ({ content: { place, pair, token }, path: at }) => [
        ...needed('pairs', pair, `${at}/pair`, `room ${place} of ${owner}`),
        ...needed(EITHER, token, `${at}/token`, `room ${place} of ${owner}`),
      ],
    ),
    ...inRules(content.rules, path, owner),
    ...located(content.variants, `${path}/variants`).flatMap((variant) =>
      inRules(variant.content.rules, variant.path, `the variant “${nameOf(variant.content)}” of ${owner}`),
    ),
  ];
}

export function mentionsIn(episode: LabyrinthEpisode): Mention[] {
  const characters = new Set(episode.characters.flatMap(({ id }) => [id, `${episode.id}/${id}`]));
  const listFor = (reference: string): string => (characters.has(reference) ? 'characters' : 'objects');
  return [
    ...inRules(episode.rules, '', 'the episode'),
    ...[...located(episode.characters, '/characters'), ...located(episode.objects, '/objects')].flatMap(
      inCard,
    ),
    ...located(episode.boxes, '/boxes').flatMap(inBox),
    ...located(episode.scenarios, '/scenarios').flatMap(inScenario),
  ].map((mention) => (mention.list === EITHER ? { ...mention, list: listFor(mention.reference) } : mention));
}
