// Why something cannot be done, in a sentence for a player who has not read the rules.
import { count } from '../../core/words';
import type { DeedName } from '../actions';
import { has } from '../content/cards';
import { standsOnGear } from '../deeds/deed';
import { DEEDS } from '../deeds/deeds';
import { FOOTINGS, TERRAIN_NAMES } from '../rooms/terrain';
import { areAdjacent, dungeonOf } from '../rules/dungeon';
import type { Play } from '../rules/play';
import { isInAntiMagicZone } from '../rules/sight';
import { cardOf, figuresAt, isCharacter, isWounded, loadOf, suits, traitsOf } from '../rules/tokens';
import { playableCards, pointsFor } from '../rules/turn';
import { hasRoomAt, isExit, mayEscape, stopAt, walkerOf } from '../rules/walker';
import { NOBODY, type Token } from '../state';
import { tokenName } from '../table';

/** What a deed needs, for when it finds nothing to work on. */
const NEEDS: Readonly<Record<DeedName, string>> = {
  move: 'There is no square to move to.',
  jump: 'It takes an obstacle next to the character, with a free square beyond.',
  reveal: 'It takes an opening onto a face-down room.',
  rotate: 'The character must stand on a gear.',
  attack: 'It takes an enemy on the next square, who was not wounded in this turn.',
  'wall-walk': 'It takes a wall next to the character, with a free square beyond.',
  leap: 'It takes an obstacle next to the character, with a free square beyond.',
  stride: 'There is no square to move to.',
  teleport: 'It takes an empty floor square in a neighbouring room that is face up.',
  lockpick: 'The character must stand at a portcullis.',
  'break-gate': 'The character must stand at a closed portcullis.',
  'break-wall': 'The character must stand at a wall, and have a use of this left.',
  'far-reveal': 'No room is face down.',
  inversion: 'No room is face up.',
  heal: 'It takes a wounded character on the next square.',
  regenerate: 'It works only while wounded, and not in the turn of the wound.',
  steal: 'It takes a free hand, and an enemy with an object on the next square.',
  fire: 'It takes a character in a straight line of sight, whom fire can harm.',
  repulsion: 'It takes a character on the next square with room behind, and works once a turn.',
  haste: 'Extra points cannot buy more of them.',
  charm: 'It takes an unwounded enemy in the same room.',
  illusion: 'It takes an empty floor square in a straight line of sight.',
  telekinesis: 'It takes an object that lies in the same room.',
  reconstruction: 'It takes an object that has left the game.',
  summon: 'It takes empty water or lava in a straight line of sight.',
  search: 'It takes a free hand, and a stocked library or pedestal on the next square.',
  bathe: 'It takes a wounded character next to a fountain.',
  tap: 'The character must stand on a gear, and its room or the twin have water or lava to let out.',
  pump: 'The character must stand on a gear, and the twin room be face up.',
};

export interface Refused {
  readonly deed: DeedName;
  readonly source?: Token;
  readonly reason: string;
}

export function whyNoCard(play: Play, value: number): string | null {
  const playable = playableCards(play);
  if (playable.includes(value)) return null;
  return `Not yet: a card may be at most 1 higher than the highest played so far. You can play up to the ${Math.max(...playable)}.`;
}

/** Why the active seat can do nothing with a character. */
export function whyIdle(play: Play, token: Token): string {
  const { table, state } = play;
  const name = tokenName(table, token.id);
  const isOwn = token.owner === state.turn.seat || token.owner === NOBODY;
  if (!isOwn && pointsFor(play, token) === 0) return `${name} is not yours to command.`;
  if (state.turn.card === 0) return 'Play an action card first.';
  if (token.healedOn === state.turn.number)
    return `${name} was healed in this turn, and rests until the next.`;
  if (isWounded(token)) return `${name} is wounded, and cannot act until healed.`;
  return pointsFor(play, token) === 0
    ? `No action points are left for ${name}.`
    : `${name} has nothing to do here.`;
}

function whyNoDeed(play: Play, token: Token, deed: DeedName, source?: Token): string {
  const { hands, turn } = play.state;
  const object = source && cardOf(play, source);
  if (object && !suits(play, object, token))
    return object.scroll
      ? 'Only a caster can read a scroll.'
      : `This character cannot use the ${object.name}.`;
  if ((DEEDS[deed].isMagic || object?.magic) && isInAntiMagicZone(play, token.at))
    return 'Magic fails here, so near a character that devours it.';
  if (deed === 'jump' && hands[turn.seat].jumpCards === 0) return 'No jump card is left.';
  if (deed === 'move' && cardOf(play, token).speed === 0) return 'A character with speed 0 never moves.';
  return NEEDS[deed];
}

/** The deeds that a character has by nature, by trait or by object, and that are not among those offered. */
export function refusedDeeds(
  play: Play,
  token: Token,
  offered: readonly { deed: DeedName; source?: string }[],
): Refused[] {
  if (isWounded(token)) return [];
  const { taps, vessels } = play.table.rules;
  const grantedBy = (giver: Token): DeedName[] =>
    cardOf(play, giver).traits.flatMap(({ type }) => (type in DEEDS ? [type as DeedName] : []));
  const common: DeedName[] =
    token.owner === NOBODY ? ['attack'] : ['move', 'jump', 'reveal', 'rotate', 'attack'];
  if (standsOnGear(play, token) && taps) common.push('tap');
  if (standsOnGear(play, token) && vessels) common.push('pump');
  const objects = loadOf(play.state, token).filter((held) => !isCharacter(play, held));
  return [
    ...[...new Set([...common, ...grantedBy(token)])].map((deed) => ({ deed, source: undefined })),
    ...objects.flatMap((source) => [...new Set(grantedBy(source))].map((deed) => ({ deed, source }))),
  ]
    .filter(({ deed, source }) => !offered.some((act) => act.deed === deed && act.source === source?.id))
    .map(({ deed, source }) => ({ deed, source, reason: whyNoDeed(play, token, deed, source) }));
}

function whyNoAttack(play: Play, attacker: Token, foe: Token): string {
  const name = tokenName(play.table, foe.id);
  if (foe.woundedOn === play.state.turn.number)
    return `${name} was wounded in this turn, and is safe until the next.`;
  if (has(traitsOf(play, foe), 'untouchable')) return `${name} cannot be attacked.`;
  if (areAdjacent(play, attacker.at, foe.at)) return `${name} cannot be attacked by this character.`;
  return 'Too far to attack: it takes a square next to the enemy, and 1 action point more.';
}

/** Why no route of a character ends on a cell. */
export function whyNotThere(play: Play, token: Token, cell: number): string | null {
  const terrain = dungeonOf(play).terrain[cell];
  if (terrain === 'void' || cell === token.at) return null;
  if (terrain === 'hidden') return 'To reveal this room, a character must stand at an opening onto it.';
  const foe = figuresAt(play, cell).find(({ owner }) => owner !== token.owner);
  if (foe) return whyNoAttack(play, token, foe);
  if (isWounded(token)) return whyIdle(play, token);
  if (token.owner === NOBODY || cardOf(play, token).speed === 0)
    return `${tokenName(play.table, token.id)} never moves.`;
  if (isExit(play, token, cell) && !mayEscape(play, token)) return 'A charmed character cannot escape.';
  const walker = walkerOf(play, token);
  if (!hasRoomAt(play, walker, cell)) return 'There is no room to stop here.';
  if (terrain === 'water' && stopAt(play, walker, cell, true) === null) return 'Nobody swims with an object.';
  if (stopAt(play, walker, cell, true) === null)
    return FOOTINGS[terrain] === 'bridge'
      ? 'This character is too heavy for a small bridge.'
      : `This character cannot stop on the ${TERRAIN_NAMES[terrain]}.`;
  return `There is no way here with ${count(pointsFor(play, token), 'action point')}.`;
}
