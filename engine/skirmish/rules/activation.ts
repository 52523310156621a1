// One character's activation, up to its recovery.
import { pullingIn } from '../abilities/markers';
import { momentOf, reacting, triggering } from '../abilities/moments';
import { begin, isUsable } from '../abilities/using';
import { type Action, type ActionOf, at, PACES, PASS } from '../actions';
import { endWarp } from '../attacks/defeat';
import { leadingAttack, UNARMED, weaponsFor } from '../content/attack';
import { NO_SCRIPT } from '../content/scripts';
import type { Intent } from '../frames';
import { FACINGS } from '../map/geometry';
import { NONE, type Piece } from '../state';
import type { Member } from '../table';
import { placesFor, putOnBoard } from './deploying';
import { costOfPace, moveAt } from './moving';
import { change, face, idOf, isStanding, sideOf } from './pieces';
import { groundOf, offer, type Play, type Procedure, type Question, schedule } from './play';
import { canPay, pay } from './pools';
import { isFleeing } from './stats';
import { hasStep } from './steps';
import { doorActions, workDoor } from './terrain';

/** Only an author's abilities that pay for each other could come near this. */
const MOST_ACTIONS = 30;

export const activeOf = ({ state }: Play): Piece => state.pieces[state.active!.piece];
const activeSide = (play: Play): number => sideOf(play, activeOf(play).index);

/** It is due, and must come in through an entry point. */
function isEntering({ table, state }: Play, { at, fate, due, clearance }: Piece): boolean {
  return (
    at === NONE &&
    fate === null &&
    due <= state.turn &&
    clearance === NONE &&
    table.deployment === 'entry-point'
  );
}

export const arrive = offer<'arrive', ActionOf<'at' | 'pass'>>(activeSide, {
  options(play) {
    if (!play.state.active) return [];
    const piece = activeOf(play);
    if (piece.at !== NONE || piece.fate !== null || piece.due > play.state.turn) return [];
    const places = placesFor(play, piece.index, play.table.deployment !== 'entry-point').map(at);
    return places.length > 0 && isEntering(play, piece) ? [...places, PASS] : places;
  },
  answer(play, _, action) {
    schedule(play, { kind: 'activation', step: 'start' });
    if (action.type === 'at') putOnBoard(play, activeOf(play).index, action.cell);
  },
  proceed(play) {
    if (play.state.active) schedule(play, { kind: 'activation', step: 'start' });
  },
});

export const activation: Procedure<'activation'> = {
  proceed(play, { step }) {
    const { index, boons } = activeOf(play);
    const moment = momentOf('activation-start', index);
    if (step === 'start')
      return schedule(play, ...reacting(play, moment), { kind: 'activation', step: 'ready' });
    if (step === 'abyss') return pullingIn(play, index);
    change(play.state, index, { boons: boons.filter(({ lasts }) => lasts !== 'next-activation') });
    endWarp(play, index);
    schedule(
      play,
      { kind: 'reckon', first: [index] },
      { kind: 'activation', step: 'abyss' },
      ...triggering(play, moment),
      { kind: 'judge' },
      { kind: 'act' },
      { kind: 'facing' },
      { kind: 'recovery', step: 'doom' },
    );
  },
};

export function intentOf(action: ActionOf<'attack' | 'use'>): Intent {
  return {
    user: action.piece,
    ability: action.type === 'use' ? action.ability : '',
    weapon: action.weapon,
    moment: null,
  };
}

/** Actions with one key count as the same, which is taken once in an activation. */
function keyOf(action: Action): string {
  if (action.type === 'open' || action.type === 'close') return `door ${action.cell}`;
  if (action.type === 'attack') return `attack ${action.weapon}`;
  if (action.type === 'use') return `use ${action.ability}`;
  return PACES.some((pace) => pace === action.type) ? 'move' : action.type;
}

function isRepeatable({ table }: Play, action: Action): boolean {
  if (action.type === 'attack')
    return table.attackOf(action.piece, NO_SCRIPT, action.weapon).features.has('multiattack');
  return (
    action.type === 'use' && (table.abilities.get(action.ability)!.tags?.includes('repeatable') ?? false)
  );
}

export const isSpent = (play: Play, action: Action): boolean =>
  play.state.active!.used.includes(keyOf(action)) && !isRepeatable(play, action);

function listDeeds(member: Member): ActionOf<'attack' | 'use'>[] {
  const piece = member.index;
  const uses = member.abilities
    .filter(({ triggers }) => triggers.includes('action'))
    .flatMap((ability) => {
      const attack = leadingAttack(ability);
      return (attack ? weaponsFor(member, attack, ability) : [UNARMED]).map((weapon): ActionOf<'use'> => ({
        type: 'use',
        piece,
        ability: ability.id,
        weapon,
      }));
    });
  return [
    ...member.arms.map((_, weapon): ActionOf<'attack'> => ({ type: 'attack', piece, weapon })),
    ...uses,
  ];
}

const deedLists = new WeakMap<Member, readonly ActionOf<'attack' | 'use'>[]>();

/** Every attack and ability that a character has as an action, whether or not it can be used now. */
export function deedsOf({ table }: Play, piece: number): readonly ActionOf<'attack' | 'use'>[] {
  const member = table.members[piece];
  if (!deedLists.has(member)) deedLists.set(member, listDeeds(member));
  return deedLists.get(member)!;
}

function travels(play: Play, { index }: Piece): Action[] {
  const mayMove = !isFleeing(play, index) && !isSpent(play, { type: 'walk' });
  const paces = PACES.filter(
    (pace) =>
      mayMove &&
      canPay(play, index, { endurance: costOfPace(play, pace) }) &&
      hasStep(play, moveAt(play, index, pace)),
  );
  const doors = canPay(play, index, { endurance: play.table.rules.doorCost }) ? doorActions(play, index) : [];
  return [...paces.map((type) => ({ type })), ...doors.filter((door) => !isSpent(play, door))];
}

function mayMine(play: Play, { index, at }: Piece): boolean {
  const { board, rules } = play.table;
  const { terrain } = groundOf(play);
  return (
    board.neighbours[at].some((cell) => terrain[cell] === 'node') &&
    canPay(play, index, { endurance: rules.mineCost }) &&
    !isSpent(play, { type: 'mine' })
  );
}

function actionsOf(play: Play): Action[] {
  const [piece, { used }] = [activeOf(play), play.state.active!];
  if (!isStanding(piece)) return travels(play, piece);
  const deeds = deedsOf(play, piece.index).filter(
    (deed) => !isSpent(play, deed) && isUsable(play, intentOf(deed)),
  );
  const actions = [...travels(play, piece), ...deeds];
  if (mayMine(play, piece)) actions.push({ type: 'mine' });
  // Hold is never worse than doing nothing.
  return [...actions, { type: used.length === 0 ? 'hold' : 'end' }];
}

function take(play: Play, action: Action): void {
  const { index, ore } = activeOf(play);
  const { rules } = play.table;
  switch (action.type) {
    case 'step':
    case 'walk':
    case 'run':
      play.events?.push({ type: 'set-off', piece: idOf(play, index), pace: action.type });
      pay(play, index, { endurance: costOfPace(play, action.type) });
      return schedule(play, { kind: 'move', move: moveAt(play, index, action.type) });
    case 'open':
    case 'close':
      pay(play, index, { endurance: rules.doorCost });
      return workDoor(play, index, action as ActionOf<'open' | 'close'>);
    case 'mine':
      pay(play, index, { endurance: rules.mineCost });
      change(play.state, index, { ore: ore + 1 });
      return void play.events?.push({ type: 'mined', piece: idOf(play, index), ore: ore + 1 });
    case 'attack':
    case 'use':
      return begin(play, intentOf(action as ActionOf<'attack' | 'use'>));
  }
}

export const act: Question<'act', Action> = {
  asks(play) {
    const piece = activeOf(play);
    const mayAct = isStanding(piece) || (isEntering(play, piece) && travels(play, piece).length > 0);
    return mayAct && play.state.active!.used.length < MOST_ACTIONS ? activeSide(play) : null;
  },
  options: actionsOf,
  answer(play, frame, action) {
    const { piece, used } = play.state.active!;
    play.state.active = { piece, used: [...used, keyOf(action)] };
    if (action.type === 'hold') play.events?.push({ type: 'held', piece: idOf(play, piece) });
    if (action.type === 'hold' || action.type === 'end') return;
    schedule(play, { kind: 'judge' }, frame);
    take(play, action);
  },
  proceed(play) {
    const { index, at, fate, due } = activeOf(play);
    if (at === NONE && fate === null && due <= play.state.turn)
      play.events?.push({ type: 'shut-out', piece: idOf(play, index) });
  },
};

export const FACES: readonly ActionOf<'face'>[] = FACINGS.map((_, facing) => ({ type: 'face', facing }));

export const facing = offer<'facing', ActionOf<'face'>>(activeSide, {
  options: (play) => (isStanding(activeOf(play)) ? FACES : []),
  answer: (play, _, action) => face(play, activeOf(play).index, action.facing, 'final'),
});
