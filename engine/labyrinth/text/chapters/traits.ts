import { type Chapter, glossary, ours, paragraph, type Passage } from '../../../core/rulebook';
import type { TraitType } from '../../content/cards';
import { TRAIT_EMBLEMS } from '../emblems';
import { TRAIT_NAMES } from '../trait-text';

/** All that a card has no room for. */
const DETAILS: Readonly<Record<TraitType, (string | Passage)[]>> = {
  cross: ['It passes over the terrain named, but cannot stop there.'],
  dwell: [
    'The terrain named is ground for it, even while it is wounded. It takes no object there, and no friend onto lava.',
  ],
  'dies-in': ['The terrain named kills it.'],
  disarm: [
    'It crosses pits and may stop on them. Friends may cross the pit that it stands on. If it is wounded there without a rope, it dies.',
  ],
  fly: ['This is magic. It crosses obstacles, 3D obstacles and enemies, but no wall or closed portcullis.'],
  incorporeal: [
    'It crosses all terrain, walls, portcullises and characters. It never takes, carries or benefits from an object.',
  ],
  'wall-walk': [
    'For 1 AP it steps through a wall, or two back to back, with its load, to a square where it may stop. It cannot pass a portcullis.',
  ],
  leap: [
    'For 1 AP it jumps without a card over as many empty obstacles as its card allows, turning as it likes.',
  ],
  lockpick: ['For 1 AP it opens or closes an unbroken portcullis on an edge of its square.'],
  'break-gate': ['For 1 AP it breaks a closed portcullis on an edge of its square.'],
  'break-wall': [
    'For 1 AP it removes a wall on an edge of its square, as often in a game as its card says.',
    ours('Two walls back to back count as one. The square beyond must be revealed.'),
  ],
  engineer: ['On a gear, it may turn a room against the arrow.'],
  heal: ['For 1 AP it heals an adjacent character of any colour who is not being carried.'],
  regenerate: ['For 1 AP it heals itself, but not in the turn in which it was wounded.'],
  carry: ['It carries more than one token, and their bonuses add up.'],
  steal: ['For 1 AP, with a free hand, it takes one object from an adjacent enemy.'],
  bonus: [
    'It adds to its side’s total when attacking, when defending, or on a terrain. A bonus for terrain counts even while it is wounded.',
  ],
  foresight: [ours('When it fights on the attacking side, the defender picks a card first, face up.')],
  fire: [
    'For 1 AP it kills the first character in sight in one direction, of any colour, even one who was wounded this turn.',
  ],
  fireproof: ['Fire stops at it and does no harm, even while it is wounded. This is no help against lava.'],
  untouchable: [
    'It cannot be named in an attack, nor be the target of fire. It may attack. Its owner chooses whether it joins a combat.',
  ],
  caster: ['It may read scrolls, which nobody else can.'],
  illusion: [
    'This is magic. For 1 AP it places, moves or removes its one false pit or its one heap of rubble, on empty floor in sight. Both are real for everyone else, but it crosses them and sees through them. They vanish when it dies, and the pit does if its maker is left on it.',
    ours('It can remove an illusion of its own from anywhere.'),
  ],
  telekinesis: [
    'This is magic. For 1 AP it flies an object from its own room to a square where that may lie, or to a free hand.',
    ours('Nobody may be carrying the object, and it cannot enter a starting line.'),
  ],
  'far-reveal': [ours('This is magic. For 1 AP it reveals any face-down room.')],
  'anti-magic': [
    'Its square and those adjacent are a zone. Magic fails if its user or its target is in the zone. A fireball dies on entering it, and illusions there vanish. It never uses a magic object itself.',
    ours(
      'Flight is of no use in the zone, and telekinesis cannot enter it. A magic object fails there too, except for what it does against terrain or for the score.',
    ),
  ],
  'escape-points': ['Its escape is worth the VP on its card, in place of 1.'],
  'kill-points': ['Killing it is worth the VP on its card, in place of 1, whether or not it is wounded.'],
  dragon: ['Dragon’s bane works against it, whether or not it is wounded.'],
  dragonslayer: [
    'It adds to the total when its holder is adjacent to an opposing dragon in the combat. If its side wins, that dragon dies outright.',
  ],
  rope: [
    'A rope lets its carrier cross and stop on an obstacle that has two anchors. An anchor is adjacent ground, falling rocks or another roped obstacle. Friends may pass its carrier there, and if it is dropped there it serves anyone. One rope never spans two obstacles.',
    ours(
      'Anchors matter only on entering or dropping, and tokens do not spoil them. You may not take a rope if that would kill a character of your own.',
    ),
  ],
  treasure: ['It adds to the VP of the character who escapes with it.'],
  grail: ['It counts only in a layout with a hole, where it has special rules of its own.'],
  haste: [
    'For 1 AP its user gains AP for this turn, which only that character can spend. They may be mixed with your other actions.',
  ],
  teleport: [
    'For 1 AP its user goes to any empty floor square of an adjacent room.',
    ours('That room must be revealed. A starting line is no room, so nobody teleports from one.'),
  ],
  charm: [
    'For 1 AP an enemy in the user’s room gains AP, which you spend in this turn. It keeps its colour for passing and for combat, and its owner picks its combat card. It uses your jump cards. It may fire at its friends, or walk to its death.',
    ours('It cannot escape, nor summon anyone.'),
  ],
  confusion: [
    'This costs no AP, and works in any player’s turn. Your colour must be in a combat, with a fighter in the user’s room and an enemy whom magic can reach. The other side’s card is drawn from its hand by chance.',
  ],
  reconstruction: [
    'For 1 AP, bring back an object that was used up, destroyed or carried out, but never a treasure that was carried out.',
    ours('The user then holds it.'),
  ],
  repulsion: [
    'For 1 AP, once a turn, push an adjacent character one square straight away. Closed edges, 3D obstacles, rubble and the limits of a square forbid it. A victim who dies leaves its load behind, and one who is pushed into water leaves its object.',
    ours('Nobody can be pushed into an escape.'),
  ],
  stride: [
    'For 1 AP its user makes one long move with Flight. An object that this uses up frees the hand at once.',
  ],
  inversion: [ours('For 1 AP, give any revealed room a half turn.')],
  summon: [
    'For 1 AP, put the character named on an empty square of its terrain in sight. It joins your team.',
    ours('You may have only one of each alive. It may act at once.'),
  ],
};

/** Without a list, every trait is explained. */
export function traitsInDetail(used?: readonly TraitType[]): Chapter {
  const types = (Object.keys(DETAILS) as TraitType[]).filter((type) => used?.includes(type) ?? true);
  const entries = types.map((type) => ({
    term: TRAIT_NAMES[type],
    emblem: TRAIT_EMBLEMS[type],
    prose: DETAILS[type],
  }));
  return {
    id: 'traits',
    title: 'Traits in detail',
    blocks: [
      paragraph(
        'A character has its own traits, and those of the object that it carries.',
        ours('The names of the traits are our own.'),
      ),
      glossary(...entries.sort((a, b) => a.term.localeCompare(b.term, 'en'))),
    ],
  };
}
