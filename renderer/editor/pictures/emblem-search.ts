// Finding an emblem among thousands, by its name or by what an author is likely to call it.
import { slugOf } from '../../../engine/editing/ids';
import { EMBLEMS } from '../../../engine/generated/emblems';

const names = (text: string): string[] => text.split(/\s+/);

export const SUGGESTIONS = {
  Heroes: names(`visored-helm hood wizard-face barbute woman-elf-face dwarf-face cowled viking-head archer
    swordman swordwoman witch-face monk-face ninja-head pirate-captain barbarian`),
  Monsters: names(`wolf-head orc-head goblin-head troll ogre dragon-head spider-alt bat ghost skeleton
    crowned-skull imp-laugh snake bear-head minotaur bandit`),
  Gear: names(`broadsword battle-axe high-shot checked-shield breastplate boots health-potion potion-ball
    scroll-unfurled spell-book crystal-ball ring lantern torch rope-coil key`),
  Powers: names(`fire-spell-cast fireball lightning-helix snowflake-1 healing sprint teleport magic-swirl
    eye-target fist laurel-crown feather bullseye hearts knocked-out-stars rolling-dices`),
  Places: names(`forest peaks river stone-bridge cave-entrance castle village campfire old-wagon
    open-treasure-chest wolf-trap falling-rocks lightning-storm magic-portal tombstone ancient-ruins`),
};

export type EmblemTheme = keyof typeof SUGGESTIONS;

/** The set's names are American, and say what is drawn rather than what it stands for. */
const OTHER_WORDS = new Map(
  Object.entries({
    armour: 'armor breastplate',
    knight: 'helm barbute',
    helmet: 'helm barbute',
    mage: 'wizard warlock witch',
    sorcerer: 'wizard warlock witch',
    thief: 'rogue robber hood bandit',
    ranger: 'archer bowman hood',
    warrior: 'swordman swordwoman barbarian viking',
    priest: 'monk holy prayer',
    monster: 'orc goblin troll ogre gargoyle',
    undead: 'skeleton zombie ghost mummy',
    gold: 'coins',
    money: 'coins purse',
    mountain: 'peaks',
    weapon: 'sword axe mace spear',
    storm: 'lightning tornado',
  }),
);

const wordsOf = (text: string): string[] => slugOf(text).split('-').filter(Boolean);

/** Lower is better: the word itself, the start of a word, a part of one, and last another word for it. */
function rank(name: string, word: string): number {
  const padded = `-${name}-`;
  if (padded.includes(`-${word}-`)) return 0;
  if (padded.includes(`-${word}`)) return 1;
  if (name.includes(word)) return 2;
  const others = [...(OTHER_WORDS.get(word)?.split(' ') ?? []), word.replace(/(?<=...)s$/, '')];
  return others.some((other) => padded.includes(`-${other}-`)) ? 3 : Infinity;
}

/** The emblems that match every word, best first. */
export function searchEmblems(query: string): string[] {
  const words = wordsOf(query);
  if (words.length === 0) return [];
  return EMBLEMS.map((name) => ({ name, score: words.reduce((sum, word) => sum + rank(name, word), 0) }))
    .filter(({ score }) => score < Infinity)
    .sort((a, b) => a.score - b.score || a.name.length - b.name.length)
    .map(({ name }) => name);
}

/** A few emblems for each telling word in the name of a card. */
export function emblemsLike(name: string, most: number): string[] {
  const found = wordsOf(name)
    .filter((word) => word.length > 2 && !['the', 'and', 'new'].includes(word))
    .map((word) => searchEmblems(word).filter((emblem) => [0, 3].includes(rank(emblem, word))))
    .filter((emblems) => emblems.length > 0);
  const share = Math.ceil(most / found.length);
  return [...new Set(found.flatMap((emblems) => emblems.slice(0, share)))].slice(0, most);
}

export const emblemLabel = (name: string): string => name.replaceAll('-', ' ');
