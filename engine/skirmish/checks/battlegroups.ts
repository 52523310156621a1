// The ready battlegroups of an episode. content/legality.ts says what is legal.
import { type Located, located } from '../../core/toolkit/located';
import { pointer, type Problem, warning } from '../../core/problems';
import { withArticle } from '../../core/words';
import type { Battlegroup, Character, SkirmishEpisode } from '../../generated/skirmish';
import { leadingAttack, weaponsFor } from '../content/attack';
import { battlegroupProblems } from '../content/legality';
import { profileOf } from '../content/profile';
import { settleRules } from '../content/rules';
import { rowOf, scenariosOf } from '../content/tables';

/** No set-up can make up for these. A battlegroup that is merely illegal blocks only a scenario that names it. */
const BROKEN = ['unknown-reference', 'duplicate-id'];

const WEAPONS_WANTED = {
  any: withArticle('weapon'),
  melee: 'a melee weapon',
  ranged: 'a ranged weapon',
  own: 'a weapon of its own',
  pair: 'two melee weapons',
};

function idleSkills(episode: SkirmishEpisode, { content, path }: Located<Character>): Problem[] {
  const profile = profileOf(episode, content);
  if (profile.arms.length < (content.weapons?.length ?? 0)) return [];
  return located(content.skills, pointer(path, 'skills')).flatMap((each) => {
    const skill = rowOf(episode, 'skills', each.content);
    const attack = skill && leadingAttack(skill);
    if (!attack?.weapon || weaponsFor(profile, attack, skill).length > 0) return [];
    const message = `“${content.name}” cannot use ${skill!.name} without ${WEAPONS_WANTED[attack.weapon]}.`;
    return warning('idle-skill', each.path, message);
  });
}

function namesakes(group: Battlegroup, characters: Located<Character>[]): Problem[] {
  return characters.flatMap(({ content: { name }, path }, nth) => {
    const message = `“${group.name}” has two characters named “${name}”, so players cannot tell them apart.`;
    const isFirst = group.characters.findIndex((other) => other.name === name) === nth;
    return isFirst ? [] : warning('duplicate-name', pointer(path, 'name'), message);
  });
}

/** It is judged by the rules that suit it best, the episode's or a scenario's, and by its own point limit if it has one. */
export function readyGroupProblems(
  episode: SkirmishEpisode,
  { content, path }: Located<Battlegroup>,
): Problem[] {
  const own = content.pointLimit === undefined ? {} : { pointLimit: content.pointLimit };
  const judge = (rules?: object): Problem[] =>
    battlegroupProblems(episode, settleRules(episode.rules, rules, own), content, path);
  let faults = judge();
  for (const { rules } of scenariosOf(episode)) {
    if (faults.length === 0) break;
    const others = judge(rules);
    if (others.length < faults.length) faults = others;
  }
  const characters = located(content.characters, pointer(path, 'characters'));
  return [
    ...faults.map((fault): Problem =>
      BROKEN.includes(fault.code) ? fault : { ...fault, severity: 'warning' },
    ),
    ...namesakes(content, characters),
    ...characters.flatMap((character) => idleSkills(episode, character)),
  ];
}
