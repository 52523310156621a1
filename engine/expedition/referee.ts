// Changes outside the rules, for house rules and slips. Each is checked in full before anything is touched.
import { cellNamed } from '../core/grid';
import { makeChange, numberFrom, refuse, type Ruling } from '../core/toolkit/refereeing';
import { listOf, withArticle } from '../core/words';
import type { Stat } from '../generated/expedition';
import { pending, replaceFrame } from './frames';
import { isTile, PLAIN } from './map/board';
import { boonTotal, printedStat } from './powers/stats';
import { setOwned } from './rules/buying';
import { removeUnit } from './rules/combat';
import { endIfDecided } from './rules/ending';
import { runToDecision } from './rules/machine';
import { moveUnit } from './rules/moving';
import type { Play } from './rules/play';
import { change, maximumOf, withNewLimits } from './rules/resources';
import { placeEnemy } from './rules/spawning';
import { TEST_DICE } from './rules/test-totals';
import { setToken, TOKEN_KINDS, tokenAt } from './rules/tokens';
import {
  cardOf,
  findUnit,
  inPlay,
  isChampion,
  nextTurnOf,
  OFF_MAP_PLACES,
  placeName,
  unitAt,
} from './rules/units';
import { OUT, RESOURCES, type Unit } from './state';
import { unitName } from './table';

export const STAT_RANGES: Record<Stat, [least: number, most: number]> = {
  'max-health': [1, 99],
  'max-energy': [0, 99],
  skill: [-12, 12],
  damage: [0, 99],
  rating: [0, 30],
  dice: [0, 6],
};

const MOST_MOVEMENT_DICE = 6;

function unitFrom({ state }: Play, id = ''): Unit {
  return findUnit(state, id) ?? refuse(`There is no piece “${id}” in the game.`);
}

function tileFrom({ table: { board } }: Play, name = ''): number {
  const cell = cellNamed(board.grid, name);
  return isTile(board.symbols[cell]) ? cell : refuse(`${name || 'That'} is not a tile.`);
}

function freeTileFrom(play: Play, name: string): number {
  const tile = tileFrom(play, name);
  const occupant = unitAt(play.state, tile);
  return occupant
    ? refuse(`${unitName(play.table, occupant.id)} stands on ${name}, and a tile holds one piece.`)
    : tile;
}

function move(play: Play, [id, place]: string[]): Ruling {
  const unit = unitFrom(play, id);
  const name = unitName(play.table, id);
  const to = Object.hasOwn(OFF_MAP_PLACES, place) ? OFF_MAP_PLACES[place] : freeTileFrom(play, place);
  if (to === unit.at) refuse(`${name} is there already.`);
  if (to === OUT) {
    const takeOut = (): void => {
      play.events?.push({ type: 'defeated', unit: id, at: placeName(play.table, unit.at), by: null });
      removeUnit(play, unit);
    };
    return [`takes ${name} out of the game`, takeOut];
  }
  if (to < 0 && !isChampion(unit)) refuse('An enemy is either on the map or out.');
  const relocate = (): void => {
    change(play, unit, 'health', unit.health === 0 ? 1 : 0, 'referee');
    moveUnit(play, unit, [to], 'referee');
    if (play.state.outcome === null) endIfDecided(play);
  };
  return [`moves ${name} to ${{ outpost: 'the outpost', safe: 'safety' }[place] ?? place}`, relocate];
}

function add(play: Play, [id = '', place]: string[]): Ruling {
  const card = play.table.cards.findIndex((each) => each.id === id);
  const { kind, name } = play.table.cards[card] ?? refuse(`There is no enemy “${id}” in this game.`);
  if (kind === 'champion' || findUnit(play.state, id)) refuse(`${name} is in the game already.`);
  const tile = freeTileFrom(play, place);
  return [
    `brings in ${kind === 'minion' ? 'a minion' : name}`,
    () => placeEnemy(play, card, tile, kind === 'minion' ? 'easy' : kind),
  ];
}

function set(play: Play, [id, key, word]: string[]): Ruling {
  const unit = unitFrom(play, id);
  const name = unitName(play.table, id);
  const resource = RESOURCES.find((each) => each === key);
  if (resource) {
    if (resource === 'health' && !inPlay(unit)) refuse(`${name} has left the map. Move them back first.`);
    const value = numberFrom(word, `${name}’s ${key}`, 0, maximumOf(play, unit, resource));
    return [
      `sets ${name}’s ${key} to ${value}`,
      () => change(play, unit, resource, value - unit[resource], 'referee'),
    ];
  }
  if (key === 'stunned') {
    const stunned = numberFrom(word, 'Stunned', 0, 1) === 1;
    return [
      `${stunned ? 'stuns' : 'rouses'} ${name}`,
      () => (unit.idleThrough = stunned ? nextTurnOf(play.state, unit) : 0),
    ];
  }
  if (!Object.hasOwn(STAT_RANGES, key))
    refuse(`A piece has ${listOf([...RESOURCES, ...Object.keys(STAT_RANGES), 'stunned'])}.`);
  const stat = key as Stat;
  const label = stat.replace('max-', 'maximum ');
  const value = numberFrom(word, `${name}’s ${label}`, ...STAT_RANGES[stat]);
  const shift = (): void => {
    // Not from the stat as shown, which may be held at a floor or a ceiling.
    const amount = value - printedStat(cardOf(play, unit), stat) - boonTotal(play, unit, stat);
    if (amount !== 0) unit.boons = [...unit.boons, { kind: stat, amount, lasts: 'game' }];
  };
  return [`sets ${name}’s ${label} to ${value}`, () => withNewLimits(play, unit, 'referee', shift)];
}

function ownership(owned: boolean): (play: Play, words: string[]) => Ruling {
  return (play, [id, powerId = '']) => {
    const unit = unitFrom(play, id);
    const { powers, name } = cardOf(play, unit);
    const index = powers.findIndex((power) => power.id === powerId);
    if (index < 0) refuse(`${name}’s card has no “${powerId}”.`);
    if (unit.powers.includes(index) === owned)
      refuse(`${name} ${owned ? 'already has' : 'does not have'} ${powers[index].name}.`);
    const text = owned
      ? `gives ${powers[index].name} to ${name}`
      : `takes ${powers[index].name} from ${name}`;
    return [text, () => setOwned(play, unit, index, owned)];
  };
}

function token(play: Play, [place, word]: string[]): Ruling {
  const tile = tileFrom(play, place);
  if (word === 'none') {
    const was = tokenAt(play.state, tile) ?? refuse(`There is no token on ${place}.`);
    return [`removes the ${was} from ${place}`, () => setToken(play, tile, null)];
  }
  const kind =
    TOKEN_KINDS.find((each) => each === word) ??
    refuse(`A token is ${listOf([...TOKEN_KINDS, 'none'], 'or')}.`);
  if (play.table.board.symbols[tile] !== PLAIN) refuse('Tokens lie only on plain tiles.');
  return [`places ${withArticle(kind)} on ${place}`, () => setToken(play, tile, kind)];
}

/** Sets the dice that lie on the table: those of a test if one is under way, and else the movement dice. */
function dice({ state }: Play, words: string[]): Ruling {
  const values = words.map((word) => numberFrom(word, 'A die', 1, 6));
  const test = pending(state.stack, 'test');
  if (state.actor === 'chance' || (!test && state.dice.length === 0))
    refuse('No dice lie on the table just now.');
  if (test && values.length !== TEST_DICE) refuse(`A test has ${TEST_DICE} dice.`);
  if (values.length === 0 || values.length > MOST_MOVEMENT_DICE)
    refuse(`Name from 1 to ${MOST_MOVEMENT_DICE} dice.`);
  const turn = (): unknown =>
    test ? replaceFrame(state.stack, test, { ...test, dice: values }) : (state.dice = values);
  return [`turns the ${test ? 'test' : 'movement'} dice to ${listOf(values.map(String))}`, turn];
}

function round({ table, state }: Play, [word]: string[]): Ruling {
  const value = numberFrom(word, 'The round', 1, table.rules.roundLimit);
  const turnClock = (): void => {
    for (const unit of [...state.champions, ...state.enemies]) unit.idleThrough += value - state.round;
    state.round = value;
  };
  return [`sets the round to ${value}`, turnClock];
}

const CHANGES = { move, add, set, give: ownership(true), take: ownership(false), token, dice, round };

/** Returns why not, if the change cannot be made. */
export function referee(play: Play, written: string): string | null {
  const refusal = makeChange(CHANGES, play, written);
  if (refusal === null) runToDecision(play);
  return refusal;
}
