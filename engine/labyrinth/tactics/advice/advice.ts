// A hint in words, for any decision. It is made from a seat's sight, so it can tell nothing that is hidden.
import type { Advice } from '../../../core/tactics';
import { capitalised, count } from '../../../core/words';
import { type Action, type ActionOf, SIDE_IDS } from '../../actions';
import type { Card } from '../../content/cards';
import type { FrameOf } from '../../frames';
import { sideToPick } from '../../rules/combat';
import type { Move } from '../../rules/moving';
import { type Play, topFrame } from '../../rules/play';
import { isCharacter, tokenNamed } from '../../rules/tokens';
import type { State } from '../../state';
import { tokenName } from '../../table';
import { DEED_WORDS } from '../../text/deed-text';
import { cardShares, duelOf } from '../fights';
import { isResort, lastResortOf, type Resort } from '../last-resort';
import type { Lore } from '../lore';
import type { Pilot } from '../moves';
import { Figure, Outlook } from '../outlook';
import { bestOf, Council } from '../plans/council';
import { begins, isSameAim, planBehind } from '../rating';
import { depthOf } from '../setting-up';
import { adviceOnPlan, BY_TRIAL, distancePhrase, phraseOf, reasonToTake } from './plan-words';

const A_MATTER_OF_TASTE = 'No choice here is clearly best, so the bot varies its own.';

const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

function onDeed(outlook: Outlook, action: ActionOf<'act'>): Advice {
  const plan = new Council(outlook).allPlans().find((each) => begins(each, action));
  if (plan) return adviceOnPlan(plan);
  return { advice: wordsFor(outlook, action), reason: BY_TRIAL };
}

function onAim(outlook: Outlook, frame: FrameOf<'aim'>, aim: ActionOf<'at'>): Advice {
  const plan = planBehind(outlook, frame);
  if (plan && isSameAim(aim, plan.opening.aim)) return adviceOnPlan(plan);
  return { advice: wordsFor(outlook, aim), reason: 'The bot sees no gain in this deed, wherever it goes.' };
}

function onMove(outlook: Outlook, pilot: Pilot, move: Move, action: Action): Advice {
  const { state } = outlook;
  const mover = outlook.figureOf(state.tokens[move.token]);
  const now = wordsFor(outlook, action);
  if (action.type === 'drop') return { advice: now, reason: 'A free hand is of more use here.' };
  if (action.type === 'take')
    return { advice: now, reason: reasonToTake(outlook, mover, tokenNamed(state, action.token)) };
  const { plan, ahead } = pilot.courseOf(state, move);
  if (!plan || ahead[0] !== (action.type === 'step' ? action.cell : undefined))
    return { advice: now, reason: 'It is the best square within this move.' };
  const { advice, reason } = adviceOnPlan(plan, mover.token.at);
  const isAll = plan.errand.kind === 'go' && plan.cell === (ahead[0] ?? mover.token.at);
  return { advice: isAll ? now : `${now} The plan: ${uncapitalised(advice)}`, reason };
}

const PROSPECTS: Record<Resort['leadsTo'], string> = {
  score: 'a point',
  reveal: 'a face-down room',
  kill: 'a wounded enemy',
  fight: 'a fight that you can win',
};

function wordsFor(outlook: Outlook, action: Action): string {
  const { table, state } = outlook;
  const frame = topFrame(state)!;
  switch (action.type) {
    case 'act':
      return `Choose “${DEED_WORDS[action.deed].label}” for ${tokenName(table, action.token)}.`;
    case 'at': {
      const { token, deed } = frame as FrameOf<'aim'>;
      return `Have ${tokenName(table, state.tokens[token].id)} ${phraseOf(outlook, { deed, aim: action })}.`;
    }
    case 'step':
      return `Step to ${table.board.names[action.cell]}.`;
    case 'take':
    case 'drop':
      return `${capitalised(action.type)} ${tokenName(table, action.token)}.`;
    default:
      return action.type === 'stop' ? 'Stop here.' : 'End the turn.';
  }
}

function onResort(outlook: Outlook, { action, leadsTo }: Resort): Advice {
  const reason = `The game has stood still for rounds, and this is the shortest way found to ${PROSPECTS[leadsTo]}.`;
  return { advice: wordsFor(outlook, action), reason };
}

function onActionCard(outlook: Outlook, value: number): Advice {
  const { state, seat } = outlook;
  const advice = `Play the ${value}.`;
  const played = outlook.on({ ...state, turn: { ...state.turn, card: value, points: value } });
  const plan = bestOf(new Council(played).allPlans());
  if (!plan || plan.gain <= 0) return { advice, reason: 'There is little to do this turn.' };
  const saved =
    value < Math.max(...state.hands[seat].actionCards) ? ' Your higher cards keep for later.' : '';
  const start = uncapitalised(adviceOnPlan(plan).advice);
  return { advice, reason: `With ${count(value, 'point')} you can start well: ${start}${saved}` };
}

function onCombatCard(outlook: Outlook, value: number): Advice {
  const side = sideToPick(outlook)!;
  const duel = duelOf(outlook, side);
  const share = cardShares(outlook, side, duel)[duel.own.indexOf(value)];
  const beaten = duel.rival.filter((card) => duel.lead + value > card);
  const standing = duel.lead === 0 ? 'level' : `${Math.abs(duel.lead)} ${duel.lead > 0 ? 'ahead' : 'behind'}`;
  const result =
    beaten.length === duel.rival.length
      ? 'This wins whatever they play.'
      : beaten.length > 0
        ? `This wins if they play no more than a ${Math.max(...beaten)}.`
        : duel.rival.includes(duel.lead + value)
          ? 'This can still tie.'
          : 'This cannot win, but keeps your better cards.';
  const mix =
    share > 0 && share < 0.9 ? ' Other cards are good too, and a mix keeps your rival guessing.' : '';
  return { advice: `Play the ${value}.`, reason: `You are ${standing} before the cards. ${result}${mix}` };
}

function onPlacing(outlook: Outlook, { token: id, cell }: ActionOf<'place'>): Advice {
  const token = tokenNamed(outlook.state, id);
  const advice = `Put ${tokenName(outlook.table, id)} on ${outlook.table.board.names[cell]}.`;
  if (!isCharacter(outlook, token))
    return { advice, reason: 'There your characters have the best chance to get to it before the enemy’s.' };
  const figure = new Figure(outlook, token, []);
  const isFoe = outlook.isFoe(token.owner);
  if (figure.kit.fires) return { advice, reason: `Its fire reaches ${isFoe ? 'little' : 'far'} from there.` };
  const distance = distancePhrase(figure, cell);
  const where = distance ? ` It is then ${distance}.` : '';
  return {
    advice,
    reason: `${isFoe ? 'That is a poor start for it.' : 'That is a good start for it.'}${where}`,
  };
}

function onJoining(action: Action): Advice {
  if (action.type !== 'join')
    return {
      advice: 'Stay out of this combat.',
      reason: 'Those who join share a defeat, and the gain is not worth that.',
    };
  return {
    advice: `Join the ${SIDE_IDS[action.side]}.`,
    reason: 'Your strength tips the odds your way, at a fair risk.',
  };
}

function onConfusing({ table }: Outlook, action: Action): Advice {
  return action.type === 'read'
    ? {
        advice: `Read ${tokenName(table, action.token)}.`,
        reason: 'A card drawn blind is much easier to beat here.',
      }
    : { advice: 'Keep the scroll.', reason: 'A card drawn blind would change this combat too little.' };
}

const numbersOf = ({ kind, speed, strength }: Card): string =>
  kind === 'character' ? `It has speed ${speed} and strength ${strength}. ` : '';

function onSettingUp({ table, state }: Play, action: Action): Advice {
  if (action.type === 'pair')
    return { advice: `Choose ${table.pairs[action.pair].content.name}.`, reason: A_MATTER_OF_TASTE };
  if (action.type === 'room')
    return { advice: `Hide a token in room ${action.place + 1}.`, reason: A_MATTER_OF_TASTE };
  const card = table.cards[(action as ActionOf<'recruit' | 'start' | 'hide'>).card];
  if (action.type === 'recruit')
    return { advice: `Choose the ${card.name}.`, reason: numbersOf(card) + A_MATTER_OF_TASTE };
  if (action.type === 'start')
    return {
      advice: `Start with the ${card.name}.`,
      reason: `${numbersOf(card)}Those on the line have the whole way to go.`,
    };
  const { seat, place } = topFrame(state) as FrameOf<'hide'>;
  const isNear = depthOf(table, seat, place) < 1 / 2;
  const reason =
    card.kind === 'object'
      ? `Objects do best near your line, where you come first${isNear ? '' : ', but some must lie further off'}.`
      : `Characters do best with part of their way behind them${isNear ? ', but some must start nearer' : ''}.`;
  return { advice: `Hide the ${card.name} here.`, reason };
}

export function adviceOn(lore: Lore, pilot: Pilot, state: State, action: Action): Advice {
  if (state.round === 0) return onSettingUp({ table: lore.table, state }, action);
  const outlook = new Outlook(lore, state, state.actor!);
  const frame = topFrame(state)!;
  const resort = lastResortOf(outlook);
  if (resort && isResort(lore.table, resort, action)) return onResort(outlook, resort);
  if (frame.kind === 'move') return onMove(outlook, pilot, frame, action);
  if (frame.kind === 'confuse') return onConfusing(outlook, action);
  switch (action.type) {
    case 'act':
      return onDeed(outlook, action);
    case 'at':
      return onAim(outlook, frame as FrameOf<'aim'>, action);
    case 'end':
      return {
        advice: wordsFor(outlook, action),
        reason: 'Nothing that the points can still buy is better than standing fast.',
      };
    case 'play':
      return onActionCard(outlook, action.value);
    case 'card':
      return onCombatCard(outlook, action.value);
    case 'place':
      return onPlacing(outlook, action);
    case 'dodge':
      return {
        advice: `Flee to ${lore.table.board.names[action.cell]}.`,
        reason: 'It is the best square out of the lava.',
      };
    default:
      return onJoining(action);
  }
}
