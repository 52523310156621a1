// Who is who while an ability is judged or resolved.
import type { Effect, Party } from '../../generated/skirmish';
import type { Ability } from '../content/vocabulary';
import type { Frame, Scope } from '../frames';
import type { Play } from '../rules/play';
import { type Moment, NONE, type State, type Strike, type Use } from '../state';

export interface Context {
  readonly user: number;
  readonly target: number;
  readonly source: number;
  readonly moment: Moment | null;
  /** The strike that the effects follow, or else the one that the moment is about. */
  readonly strike?: Strike;
  readonly ability?: Ability;
  readonly helped?: boolean;
}

/** No chain of abilities that answer each other goes deeper. */
export const MOST_USES = 12;

export function contextFor(
  { table, state }: Play,
  { user, ability, moment }: Pick<Use, 'user' | 'ability' | 'moment'>,
  target: number,
): Context {
  return {
    user,
    target,
    moment,
    source: moment ? moment.source : target,
    strike: state.strikes[moment?.strike ?? NONE],
    ability: table.abilities.get(ability),
  };
}

export function contextOf(play: Play, scope: Scope): Context {
  const use = play.state.uses[scope.use];
  return {
    ...contextFor(play, use, scope.target),
    strike: play.state.strikes[scope.strike],
    helped: use.helped,
  };
}

export function partyOf({ user, target, source }: Context, party: Party = 'target'): number {
  return party === 'self' ? user : party === 'source' ? source : target;
}

/** The character that an effect is done to. */
export function recipientOf(context: Context, effect: Effect): number {
  return partyOf(context, effect.type === 'reroll' ? 'source' : (effect as { on?: Party }).on);
}

/** Whom an attack or a contest at a moment is against. */
export const opponentOf = ({ user, target, source }: Context): number => (target === user ? source : target);

export function changeUse(state: State, index: number, fields: Partial<Use>): void {
  state.uses = state.uses.with(index, { ...state.uses[index], ...fields });
}

/** The frame that puts away every use and strike that is opened from now on. */
export const closing = ({ uses, strikes }: State): Frame => ({
  kind: 'close',
  uses: uses.length,
  strikes: strikes.length,
});

/** Returns its index. */
export function openUse(
  state: State,
  fields: Pick<Use, 'user' | 'ability' | 'target'> & Partial<Use>,
): number {
  const { user, ability, target, moment = null, weapon = NONE, cells = [], quiet = false } = fields;
  state.uses = [
    ...state.uses,
    { user, ability, moment, weapon, target, cells, negated: false, helped: false, quiet },
  ];
  return state.uses.length - 1;
}

export function running({ table }: Play, effects: readonly Effect[] | undefined, scope: Scope): Frame[] {
  return effects?.length ? [{ kind: 'effects', script: table.scripts.nameOf(effects), at: 0, scope }] : [];
}
