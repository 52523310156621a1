// One sentence for each event that a player should read of.
import { cellNamed } from '../../core/grid';
import { groupedBy } from '../../core/lists';
import { capitalised, count, listOf, possessive, signed } from '../../core/words';
import type { Modifiable, Quality } from '../../generated/skirmish';
import { type EventOf, type SkirmishEvent, type Term, totalOf } from '../events';
import { isDoor } from '../map/terrain';
import type { Table } from '../table';
import {
  abilityName,
  counterName,
  endName,
  OBJECTIVE_NAMES,
  pieceName,
  POOL_NAMES,
  QUALITY_NAMES,
  roomName,
  seatName,
  STAT_NAMES,
  termName,
  TERRAIN_NAMES,
} from './names';

/** Such as "+ 1 Att + 2 weapon − 2 cover". */
function termsText(table: Table, terms: readonly Term[]): string {
  const counting = terms.filter(({ amount }) => amount !== 0);
  return (counting.length > 0 ? counting : terms)
    .map((term) => `${term.amount < 0 ? '−' : '+'} ${Math.abs(term.amount)} ${termName(table, term)}`)
    .join(' ');
}

/** Such as "Def 6", or "Def 8 (6 Def + 2 Dodge)". */
function targetNumber(table: Table, name: string, terms: readonly Term[]): string {
  const isPlain = terms.length === 1 && terms[0].of !== 'ability';
  return `${name} ${totalOf(terms)}${isPlain ? '' : ` (${termsText(table, terms).replace(/^\+ /, '')})`}`;
}

export const injuriesText = (injuries: number): string =>
  injuries === 0 ? 'no injury' : count(injuries, 'injury', 'injuries');

const victimOf = (table: Table, { target, at }: { target: string | null; at: string }): string =>
  target === null ? `the door on ${at}` : pieceName(table, target);

const RESULTS = { miss: 'A miss', hit: 'A hit', crit: 'A critical hit', backfire: 'The weapon backfires' };

function hitRollText(table: Table, event: EventOf<'hit-roll'>): string {
  const { die, attack, defence, result } = event;
  if (die === null) return `${capitalised(victimOf(table, event))} is hit without a roll.`;
  const natural =
    result !== 'backfire' && die + totalOf(attack) > totalOf(defence) === (result === 'miss')
      ? `, by the natural ${die}`
      : '';
  return `${RESULTS[result]}${result === 'backfire' ? '' : ` on ${victimOf(table, event)}`}${natural}: die ${die} ${termsText(table, attack)} = ${die + totalOf(attack)}, against ${targetNumber(table, 'Def', defence)}.`;
}

function injuryRollText(
  table: Table,
  { die, pow, armor, margin, critInjury, injuries }: EventOf<'injury-roll'>,
): string {
  const extra = critInjury > 0 ? `, ${critInjury} of that for the crit` : '';
  return `Injury roll: die ${die} ${termsText(table, pow)} = ${die + totalOf(pow)}, against ${targetNumber(table, 'Armor', armor)}. ${margin > 0 ? `A margin of ${margin}` : 'It does not beat that'}: ${injuriesText(injuries)}${extra}.`;
}

/** An attack on no character is on a door, which may have replaced a wall, or else is a blast. */
function squareNoun({ board }: Table, [square]: readonly string[]): string {
  const terrain = board.terrain[board.names.indexOf(square)];
  return terrain === 'wall' || isDoor(terrain) ? 'the door on ' : 'the square ';
}

function usedText(table: Table, { piece, ability, as, weapon, target, squares }: EventOf<'used'>): string {
  const name = pieceName(table, piece);
  const arm = table.members.find(({ id }) => id === piece)?.arms.find(({ id }) => id === weapon)?.weapon.name;
  const aim =
    target && target !== piece ? pieceName(table, target) : squares.length > 0 ? listOf(squares) : '';
  // An abyss or a meteor that a weapon has left belongs to no ability.
  if (ability === null && as === 'trigger')
    return `What ${name} left on ${squares[0]} takes effect${target ? ` on ${pieceName(table, target)}` : ''}.`;
  if (ability === null)
    return `${name} attacks${aim && ` ${target ? '' : squareNoun(table, squares)}${aim}`} with the ${arm}.`;
  const what = abilityName(table, ability);
  if (as === 'trigger') return `${possessive(name)} ${what} takes effect${aim && ` on ${aim}`}.`;
  return `${name} ${as === 'reaction' ? 'reacts with' : 'uses'} ${what}${aim && ` on ${aim}`}${arm ? `, with the ${arm}` : ''}.`;
}

function terrainText({ at, terrain, was, how }: EventOf<'terrain'>): string | null {
  if (how === 'referee' || how === 'abyss') return null;
  if (how === 'raised')
    return `The ground on ${at} rises${terrain === 'floor' ? ' one level' : terrain === 'obstacle' ? ' into an obstacle' : ' into a pillar'}.`;
  if (how === 'sunk') return `The raised terrain on ${at} sinks back.`;
  if (terrain === 'broken-door') return `The door on ${at} is destroyed.`;
  if (was === 'wall' || terrain === 'wall')
    return was === 'wall' ? `A tunnel opens on ${at}.` : `The tunnel on ${at} collapses.`;
  return was === terrain
    ? `The ground on ${at} sinks one level.`
    : `The ${TERRAIN_NAMES[was]} on ${at} is cleared away.`;
}

export function endingText({ outcome, winners, scores, defeated }: EventOf<'ended'>): string {
  if (outcome === 'draw') return 'The battle is a draw.';
  const inOrder = (figures: number[]): string => figures.toSorted((a, b) => b - a).join(' to ');
  const how = {
    victory: `on objectives, ${inOrder(scores)}`,
    'tie-break': `on the points of defeated enemies, ${inOrder(defeated)}`,
    rout: 'with no enemy left',
  };
  return `${seatName(winners[0])} wins ${how[outcome]}.`;
}

function endedText(table: Table, event: EventOf<'ended'>): string {
  const verdicts =
    event.outcome === 'rout'
      ? []
      : [...groupedBy(event.verdicts, ({ seat }) => seat)].map(([seat, scored]) => {
          const names = scored.map(({ objective }) => OBJECTIVE_NAMES[objective]);
          return `${seat ? seatName(seat) : 'Nobody'} scores ${listOf(names, seat ? 'and' : 'or')}.`;
        });
  return [
    ...(event.runner ? [`The runner was ${pieceName(table, event.runner)}.`] : []),
    ...verdicts,
    endingText(event),
  ].join(' ');
}

const BARE_HITS = {
  hazard: 'is caught by the hazard',
  fall: 'falls',
  poison: 'feels the poison',
  knockback: 'is knocked into something',
};
const FOILS = {
  negated: 'is negated',
  'out-of-reach': 'no longer reaches',
  'out-of-sight': 'is stopped by a wall',
};
const LEAVINGS = {
  flee: 'flees off the board',
  push: 'is knocked off the board',
  ability: 'goes into reserve',
  back: 'goes back into reserve',
  referee: '',
};
const FORKS = {
  split: 'forks it to',
  first: 'tries it first against',
  second: 'then tries it against',
  kept: 'keeps what happened to',
};

/** A change to the injuries of a hit shows in what is then taken. */
function boonText({ aspect, how, amount }: EventOf<'boon'>): string | null {
  if (aspect in QUALITY_NAMES) return `now counts as ${QUALITY_NAMES[aspect as Quality]}`;
  if (aspect === 'injuries' || !(aspect in STAT_NAMES)) return null;
  const name = STAT_NAMES[aspect as Modifiable];
  return how === 'add'
    ? `gets ${name} ${signed(amount)}`
    : `has ${how === 'cap' ? 'at most ' : ''}${name} ${amount}`;
}

type Deed = Exclude<Extract<SkirmishEvent, { piece: string }>, { type: 'used' }>;

function aboutPiece(table: Table, event: Deed): string | null {
  switch (event.type) {
    case 'deployed':
      return `is deployed on ${event.at}`;
    case 'activation':
      return 'activates';
    case 'shut-out':
      return 'cannot get onto the board';
    case 'held':
      return 'holds';
    case 'set-off':
      return event.pace === 'flee' ? 'flees' : null;
    case 'moved':
      return (
        {
          push: `is knocked to ${event.to}`,
          pull: `is pulled into the abyss on ${event.to}`,
          swap: `changes places, to ${event.to}`,
        }[event.how as string] ?? null
      );
    case 'stopped':
      return event.halted
        ? `is stopped on ${event.at}`
        : event.steps > 0
          ? `goes ${count(event.steps, 'square')}, to ${event.at}`
          : null;
    case 'faced':
      return event.how === 'turned' ? `is turned to the ${event.facing}` : null;
    case 'left':
      return LEAVINGS[event.how] || null;
    case 'escaped':
      return `is the runner, and breaks through on ${event.at}`;
    case 'door':
      return `${event.change === 'opened' ? 'opens' : 'closes'} the door on ${event.at}`;
    case 'marker':
      return event.at
        ? `${event.kind === 'abyss' ? 'opens an abyss' : 'calls down a meteor'} on ${event.at}`
        : event.kind === 'abyss'
          ? `loses the abyss on ${event.from}`
          : null;
    case 'mined':
      return `mines, and has ${event.ore} ore`;
    case 'chose':
      return `chooses “${event.name}”`;
    case 'negated':
      return `gets nothing from ${event.ability ? abilityName(table, event.ability) : 'the attack'}`;
    case 'pool':
      return event.why === 'paid' || event.why === 'recovery'
        ? null
        : `${event.change > 0 ? 'regains' : 'loses'} ${Math.abs(event.change)} ${POOL_NAMES[event.pool]}`;
    case 'counter':
      return event.change > 0
        ? `gets ${event.change} ${counterName(event.counter)}`
        : event.holds === 0 && event.counter !== 'luck' && event.counter !== 'fork'
          ? `is rid of ${counterName(event.counter)}`
          : null;
    case 'boon':
      return boonText(event);
    case 'immune':
      return `is immune to ${capitalised(event.to)}`;
    case 'warped':
      return event.by ? `mirrors the injuries of ${pieceName(table, event.by)}` : 'is free of the Pain Warp';
    case 'fork':
      return `${FORKS[event.stage]} ${pieceName(table, event.target)}`;
    case 'luck':
      return 'spends Luck to have the die rolled again';
    case 'ability-roll':
      return `rolls ${event.die}${event.bonus ? ` + ${event.bonus}` : ''} for ${abilityName(table, event.ability)}, ${event.success ? 'which reaches' : 'short of'} ${event.needs}`;
    case 'contest': {
      const [own, other] = [0, 1].map((nth) => `${event.dice[nth]} + ${event.bonuses[nth]}`);
      return `${event.success ? 'wins' : 'loses'} a contest of ${STAT_NAMES[event.stat]} against ${pieceName(table, event.against)}: ${own} to ${other}`;
    }
    case 'healed':
      return `heals ${injuriesText(event.injuries)}`;
    case 'slain':
      return 'is slain';
    case 'defeated':
      return 'is defeated';
    case 'area':
      return null;
  }
}

export function describeEvent(table: Table, event: SkirmishEvent): string | null {
  switch (event.type) {
    case 'roles':
      return `${seatName(event.attacker)} attacks${{ scenario: '', coin: ', by the flip of a coin', choice: ', by the choice of the swifter side' }[event.how]}.`;
    case 'stronghold':
      return `${seatName(event.seat)} names ${roomName(table.board, cellNamed(table.board.grid, event.at))} as the Stronghold.`;
    case 'zone':
      return `${seatName(event.seat)} defends the ${endName(table, event.end)} end.`;
    case 'gate':
      return `${seatName(event.seat)} puts ${event.kind === 'entry' ? 'an entry point' : 'an exit'} on ${event.at}.`;
    case 'runner':
      return `${seatName(event.seat)} secretly names ${event.piece ? `${pieceName(table, event.piece)} as the` : 'a'} runner.`;
    case 'turn':
      return `Turn ${event.turn} of ${table.lastTurn} begins.`;
    case 'delayed':
      return `${event.piece ? pieceName(table, event.piece) : 'The meteor'} must wait for phase 3.`;
    case 'terrain':
      return terrainText(event);
    case 'flipped':
      return `The token on ${event.at} is ${event.token === 'junk' ? 'junk' : 'the treasure'}.`;
    case 'used':
      return usedText(table, event);
    case 'enlisted':
      return `${listOf(event.pieces.map((piece) => pieceName(table, piece)))} will help.`;
    case 'die':
      return event.planned ? `The planned ${event.value} is used.` : null;
    case 'planned':
      return `${seatName(event.seat)} sets aside a die that shows ${event.value}.`;
    case 'strike':
      return event.cause === 'attack' || event.cause === 'ability'
        ? null
        : `${victimOf(table, event)} ${BARE_HITS[event.cause]}.`;
    case 'foiled':
      return `The blow at ${victimOf(table, event)} ${FOILS[event.why]}.`;
    case 'cover-roll':
      return `Total cover: die ${event.die} ${event.success ? 'gets past it' : `misses, where ${event.needs} was needed`}.`;
    case 'hit-roll':
      return hitRollText(table, event);
    case 'injury-roll':
      return injuryRollText(table, event);
    case 'injured':
      return `${capitalised(victimOf(table, event))} takes ${injuriesText(event.injuries)}${event.queued ? ', held back by the Pain Warp' : event.holds > event.injuries ? `: ${event.holds} in all` : ''}.`;
    case 'ended':
      return endedText(table, event);
    case 'referee':
      return `The referee ${event.text}.`;
    case 'phase':
    case 'passed':
    case 'decided':
      return null;
    default: {
      const deed = aboutPiece(table, event);
      return deed && `${pieceName(table, event.piece)} ${deed}.`;
    }
  }
}
