import { glossary } from '../../../core/rulebook';
import type { Section } from '../../../print/booklet/blocks';

const MEANINGS = {
  Health: 'How much damage a piece can take. At 0 a champion is out, and an enemy is defeated.',
  Energy: 'Pays for rerolls, boosts and most abilities.',
  Gold: 'Buys items.',
  Experience: 'Buys abilities.',
  Skill: 'Add it to the two dice of every test.',
  Damage: 'The health that an attack takes away.',
  Rating: 'The total that a test must reach.',
  Dice: 'How many an opponent rolls to move.',
};

/** Stands in a glossary for the emblem that the game draws for a stat, a token or a deck. */
export function symbol(family: 'stat' | 'token' | 'deck', name: string): string {
  return `${family}:${name}`;
}

export const SYMBOL_KEY: Section = {
  title: 'Symbols on the cards',
  blocks: [
    glossary(
      ...Object.entries(MEANINGS).map(([term, text]) => ({
        term,
        emblem: symbol('stat', term.toLowerCase()),
        prose: [text],
      })),
    ),
  ],
};
