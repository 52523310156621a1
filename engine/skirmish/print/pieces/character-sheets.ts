import { listOf } from '../../../core/words';
import type { Battlegroup, Character, SkirmishEpisode } from '../../../generated/skirmish';
import type { Cutout } from '../../../print/components';
import { abridged } from '../../../print/furniture';
import { profileOf } from '../../content/profile';
import { abilityText, usageText } from '../../text/row-text';
import { attackLines, gearOf, lineageOf, portraitOf } from '../character-lines';
import { face, type FilledSheet, SHEETS } from '../faces';
import type { Stock } from '../stock';
import { pathOf } from './figures';

const BLANKS = 8;
/** A battlegroup's name shares a line, at the foot of a sheet and of its page. */
const LONGEST_GROUP = 36;
/** A small sheet holds this many lines of this many letters, in type that is still easy to read, and so many in its heading. */
const SMALL_SHEET = { lines: 24, letters: 72, heading: 90 };

function filledIn(episode: SkirmishEpisode, group: Battlegroup, character: Character): FilledSheet {
  const profile = profileOf(episode, character);
  const [attacks, gear] = [attackLines(profile), gearOf(profile)];
  const weaponNotes = new Map(attacks.map(({ name, notes }) => [name, notes]));
  return {
    name: character.name,
    portrait: portraitOf(episode, profile),
    battlegroup: abridged(group.name, LONGEST_GROUP),
    lineage: lineageOf(profile),
    points: profile.points,
    stats: profile.stats,
    attacks: attacks.map(({ name, numbers }) => ({ name, numbers })),
    entries: [
      ...[...weaponNotes].flatMap(([term, text]) => (text ? { term, text } : [])),
      ...(gear.length > 0 ? [{ term: 'Gear', text: `${listOf(gear)}.` }] : []),
      ...profile.abilities.map((each) => ({
        term: each.name,
        usage: usageText(each),
        text: abilityText(each),
      })),
    ],
  };
}

function isWordy({ name, lineage, attacks, entries }: FilledSheet): boolean {
  const texts = [
    ...attacks.map(({ name }) => name.repeat(2)),
    ...entries.map((entry) => Object.values(entry).join(' ')),
  ];
  const lines = texts.reduce((sum, { length }) => sum + Math.ceil(length / SMALL_SHEET.letters) + 0.3, 0);
  return lines > SMALL_SHEET.lines || name.length + lineage.length > SMALL_SHEET.heading;
}

export function characterSheets({ episode, musters, rules: { maxEndurance } }: Stock): Cutout[] {
  return musters.flatMap((muster) =>
    muster.group.characters.map((each, nth): Cutout => {
      const character = filledIn(episode, muster.group, each);
      return {
        id: `characters/${muster.id}/${each.id}`,
        name: each.name,
        part: 'characters',
        path: pathOf(muster, nth),
        shape: 'sheet',
        group: abridged(muster.group.name, LONGEST_GROUP),
        count: 1,
        front: face(
          'character-sheet',
          { character, maxEndurance },
          isWordy(character) ? SHEETS.large : SHEETS.small,
        ),
      };
    }),
  );
}

export function blankCharacterSheets({ rules: { maxEndurance } }: Stock): Cutout {
  return {
    id: 'blanks/character',
    name: 'Blank character sheet',
    part: 'blanks',
    shape: 'sheet',
    group: 'Blank character sheets',
    count: BLANKS,
    front: face('character-sheet', { maxEndurance }, SHEETS.small),
  };
}
