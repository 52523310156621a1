// The rules that only some scenarios use. The rulebook, the set-up screen and the printed set-up pages share them.
import { type Medium, ours, type Passage } from '../../core/rulebook';
import type { SettledRules } from '../content/rules';

export const SPECIALS = ['runners', 'taps', 'vessels', 'grail', 'neutral'] as const;
export type Special = (typeof SPECIALS)[number];

export interface SpecialRule {
  title: string;
  emblem: string;
  /** The first says what it is about. */
  points: Passage[][];
  /** What it changes about the score. */
  scoring: Passage[][];
}

type Prose = string | Passage;
const points = (...items: Prose[][]): Passage[][] =>
  items.map((item) => item.map((prose) => (typeof prose === 'string' ? { text: prose } : prose)));

const runners = (): SpecialRule => ({
  title: 'Runners and Blockers',
  emblem: 'run',
  points: points(
    [
      'Two teams of two play on two levels, with no way between them. On each level one team’s Runner faces the other team’s Blocker.',
    ],
    [
      'Every pair of rooms is split between the levels, so a gear can turn a room on your partner’s level. Everybody knows which rooms are on which.',
      ours('Nothing else reaches the other level.'),
    ],
    [
      ours(
        'Turns go Yellow Runner, Blue Blocker, Blue Runner, Yellow Blocker, and chance picks the Runner who begins. A Blocker thus plays just before their partner.',
      ),
    ],
    [
      'The Yellow Runner’s objects are red, and the Blue Runner’s green.',
      ours(
        'Each player has their own cards, and the limit on the first action cards is kept for each level. The player opposite places your objects. Partners share all that they see.',
      ),
    ],
    ['A Blocker’s characters cannot escape, but may walk and stop on the Runner’s line.'],
  ),
  scoring: points(
    ['Partners add their VP together, and win together.'],
    ['A Runner scores only by escapes.', ours('A pentacle is worth nothing.')],
    [
      'A Blocker scores only by kills.',
      ours(
        'Any death of a Runner’s character scores for the Blocker opposite, and the death of a Blocker’s character scores nothing. The game also ends when no Runner has a character left.',
      ),
    ],
  ),
});

const taps = (): SpecialRule => ({
  title: 'Taps',
  emblem: 'tap',
  points: points(
    [
      'For 1 AP a character on a gear floods one square of that room or of its twin, until the turn ends. It must be plain floor, clear of mist, and adjacent to water or lava in its room. It becomes the same.',
      ours(
        'The room must be revealed, and the source must be printed on it. A closed portcullis holds a flood back. Each room can be tapped once a turn.',
      ),
    ],
    [
      'Lava destroys objects and wounded characters. Anyone else steps to an adjacent square for free, without jumping, or dies with all that they carry.',
      ours(
        'The victim’s owner picks the square, which cannot be an escape. The load goes along. A character with speed 0 cannot step aside.',
      ),
    ],
    [
      'Water destroys objects, carried or not, and pushes a character one square away from its source, as Repulsion does. If there are several sources, you choose.',
      ours('One who cannot be pushed stays and swims.'),
    ],
    [
      'A character that is at home in the flood stays, but loses its object. One whose Weakness it is dies.',
      ours('One who stays in lava loses its whole load.'),
    ],
    [
      'Bridges still hold, and a rope crosses a flooded square.',
      ours('A character that holds a rope is not affected, and keeps it. A loose rope is destroyed.'),
    ],
  ),
  scoring: points(['A death by a flood is a kill for whoever opened the tap.']),
});

const vessels = (_: SettledRules, medium: Medium): SpecialRule => ({
  title: 'Flooding and draining',
  emblem: 'valve',
  points: points(
    [
      'A room is flooded, normal or drained. For 1 AP a character on its gear raises or lowers it by one level, and its twin goes the opposite way. An Engineer may change it by two. Both rooms must be revealed.',
      ...(medium === 'paper' ? ['Mark each room that is flooded or drained.'] : []),
    ],
    [
      'In a drained room, water and lava are floor, and a waterfall is a rift.',
      ours('Its small bridges bear everyone.'),
    ],
    [
      'In a flooded room every square is water, except the gear and 3D obstacles. Lava becomes water under mist.',
      ours('Walls and mist remain.'),
    ],
    [
      'Flooding destroys the objects in a room, carried or not.',
      ours(
        'That includes any on the gear, and illusions vanish too. One whose Weakness is water dies, unless it is on the gear.',
      ),
    ],
    [ours('When terrain comes back, it acts at once on whatever stands there.')],
  ),
  scoring: [],
});

const grail = (): SpecialRule => ({
  title: 'The Grail',
  emblem: 'holy-grail',
  points: points(
    [
      'The Grail lies in the hole between the rooms. The hole is floor, but nobody may stop there, drop anything else there or put an illusion there, and telekinesis cannot lift the Grail from it.',
      ours('Take the Grail by crossing the hole.'),
    ],
    [
      'The Grail goes straight back to the hole when it reaches a starting line, when its carrier dies, and whenever it would be destroyed.',
      ours('A wounded carrier keeps it.'),
    ],
  ),
  scoring: points(
    ['An escape without the Grail scores nothing.', ours('It is still allowed.')],
    [
      'An escape with the Grail scores as usual, plus 3 VP by the line opposite your own, or 2 VP by another.',
    ],
    [
      'Bringing the Grail to your own line scores 1 VP, and the character stays in play.',
      ours('That ends its move.'),
    ],
  ),
});

const neutral = ({ neutralCard }: SettledRules): SpecialRule => ({
  title: 'A neutral character',
  emblem: 'spiked-dragon-head',
  points: points(
    [
      'Once its room is revealed, any player may spend AP on a neutral character in their own turn, to attack or to breathe fire.',
      ours(
        'It does nothing else, and never targets that player’s characters. When it attacks, that player plays a combat card of their own.',
      ),
    ],
    [`It always defends with a card of ${neutralCard}. If it loses a combat, it dies at once.`],
    [ours('It fights alone, and never joins another combat. It cannot be moved, charmed or confused.')],
  ),
  scoring: points([
    'A kill that you make with a neutral character is yours.',
    ours(
      'If it dies attacking, the defender scores for it. Deaths that it causes while defending score nothing.',
    ),
  ]),
});

const WRITERS: Record<Special, (rules: SettledRules, medium: Medium) => SpecialRule> = {
  runners,
  taps,
  vessels,
  grail,
  neutral,
};

export function specialRule(special: Special, rules: SettledRules, medium: Medium): SpecialRule {
  return WRITERS[special](rules, medium);
}
