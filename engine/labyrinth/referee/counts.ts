// The referee's changes to scores, points, cards and the round. A seat's own can be changed during the set-up too.
import { choiceFrom, numberFrom, refuse, type Ruling } from '../../core/toolkit/refereeing';
import { listOf } from '../../core/words';
import { changeHand, type Play, topFrame } from '../rules/play';
import { isTargetReached, scoreOf } from '../rules/scoring';
import { seatNamed } from '../table';
import { isSetUp, requirePause } from './words';

/** The most that a referee can set: of victory points, of action points, of cards of a kind, and on one card. */
export const MOST = { score: 99, actionPoints: 20, cards: 20, value: 20 };

/** What is set, in words, and the setting of it. */
type Setter = (play: Play, seat: number, words: string[]) => Ruling;

function requireIdleHands(play: Play): void {
  if (isSetUp(play)) requirePause(play);
}

const score: Setter = (play, seat, [word]) => {
  const { state } = play;
  // A pentacle's point and a partner's are not the seat's own to lose.
  const lent = scoreOf(play, seat) - state.hands[seat].points;
  const value = numberFrom(word, 'The score', lent, MOST.score);
  const rescore = (): void => {
    changeHand(state, seat, { points: value - lent });
    state.decisive = isTargetReached(play);
  };
  return [`score to ${value}`, rescore];
};

const actionPoints: Setter = (play, seat, [word]) => {
  const { table, state } = play;
  const { name } = table.seats[seat];
  requirePause(play);
  if (seat !== state.turn.seat) refuse(`It is not ${name}’s turn.`);
  if (topFrame(state)!.kind === 'action-card') refuse(`${name} has yet to play an action card.`);
  const value = numberFrom(word, 'The action points', 0, MOST.actionPoints);
  return [`action points to ${value}`, () => (state.turn.points = value)];
};

const jumpCards: Setter = (play, seat, [word]) => {
  requireIdleHands(play);
  const value = numberFrom(word, 'The jump cards', 0, MOST.cards);
  return [`jump cards to ${value}`, () => changeHand(play.state, seat, { jumpCards: value })];
};

function cards(field: 'actionCards' | 'combatCards', label: string, lowest: number): Setter {
  return (play, seat, words) => {
    requireIdleHands(play);
    if (words.length === 0 || words.length > MOST.cards) refuse(`Name from 1 to ${MOST.cards} cards.`);
    const values = words.map((word) => numberFrom(word, 'A card', lowest, MOST.value)).sort((a, b) => a - b);
    return [
      `${label} to ${listOf(values.map(String))}`,
      () => changeHand(play.state, seat, { [field]: values }),
    ];
  };
}

const SETTERS: Record<string, Setter> = {
  score,
  'action-points': actionPoints,
  'action-cards': cards('actionCards', 'action cards', 1),
  'combat-cards': cards('combatCards', 'combat cards', 0),
  'jump-cards': jumpCards,
};

export function set(play: Play, [id, key, ...words]: string[]): Ruling {
  const { table } = play;
  const ids = table.seats.map((each) => each.id);
  const seat = seatNamed(table, choiceFrom(id, 'A seat is', ids));
  const [text, carryOut] = SETTERS[choiceFrom(key, 'A referee can set a seat’s', Object.keys(SETTERS))](
    play,
    seat,
    words,
  );
  return [`sets ${table.seats[seat].name}’s ${text}`, carryOut];
}

export function round(play: Play, [word]: string[]): Ruling {
  const { table, state } = play;
  if (!isSetUp(play)) refuse('Finish the set-up first.');
  const value = numberFrom(word, 'The round', 1, table.rules.roundLimit);
  const turnClock = (): void => {
    // The quiet rounds so far are kept, as far as they fit.
    state.stirredIn = Math.max(0, state.stirredIn + value - state.round);
    state.round = value;
  };
  return [`sets the round to ${value}`, turnClock];
}
