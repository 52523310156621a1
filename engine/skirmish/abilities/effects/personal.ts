// Effects on one character's numbers, pools and counters.
import { mayHaveSequel } from '../../attacks/sequels';
import { changeStrike } from '../../attacks/strikes';
import { attackIn, rollsInjury } from '../../attacks/sums';
import { type EffectOf, STATUSES } from '../../content/vocabulary';
import type { Scope } from '../../frames';
import { change, idOf, setCounter } from '../../rules/pieces';
import { type Play, schedule } from '../../rules/play';
import { addToPool, capacityOf } from '../../rules/pools';
import { sumOf } from '../../rules/stats';
import { NONE } from '../../state';
import { boonOf } from '../../table';
import type { Aimed, EffectRules } from '../effect-rule';

function bestow(
  play: Play,
  effect: EffectOf<'modify' | 'grant'>,
  { recipient, ability }: Aimed,
  scope: Scope,
): void {
  const { state } = play;
  const { lasts = 'attack' } = effect;
  // The effects of a normal attack are its weapon's.
  const boon = boonOf(ability?.id ?? play.table.scripts.nameOf(effect).split('/')[1], effect);
  play.events?.push({ type: 'boon', piece: idOf(play, recipient), lasts, ...boon });
  if (lasts === 'attack')
    return changeStrike(state, scope.strike, {
      boons: [...state.strikes[scope.strike].boons, { ...boon, piece: recipient }],
    });
  change(state, recipient, { boons: [...state.pieces[recipient].boons, { ...boon, lasts }] });
  if (boon.aspect === 'tuf') schedule(play, { kind: 'reckon', first: [recipient] });
}

/** What lasts for an attack needs one, and a roll that it can still change. */
function wouldHelp(
  play: Play,
  effect: EffectOf<'modify' | 'grant'>,
  { strike, moment, ability }: Aimed,
): boolean {
  if ((effect.lasts ?? 'attack') !== 'attack') return true;
  if (!strike) return false;
  const aspect = effect.type === 'modify' ? effect.stat : effect.quality;
  if (aspect === 'def' || aspect === 'att' || aspect === 'hidden')
    return !attackIn(play, strike)?.features.has('auto-hit');
  if (aspect !== 'armor' && aspect !== 'pow' && aspect !== 'injuries') return true;
  if (
    strike.injuries > 0 ||
    rollsInjury(play, strike.status === 'pending' ? { ...strike, crit: true } : strike)
  )
    return true;
  // Whatever can answer a bare hit waits for one.
  const waits = moment?.trigger === 'hit' && !ability?.conditions?.some(({ type }) => type === 'attack');
  if (aspect === 'pow' || waits) return false;
  return mayHaveSequel(
    play,
    strike,
    effect.type === 'modify' && aspect === 'injuries' ? effect.amount : Infinity,
  );
}

export const personalEffects: EffectRules<
  'modify' | 'grant' | 'immune' | 'pool' | 'heal' | 'add-counter' | 'remove-counter'
> = {
  modify: { matters: wouldHelp, apply: bestow },
  grant: { matters: wouldHelp, apply: bestow },
  // Only a passive ability makes immune, and those are never run.
  immune: { matters: () => false, apply: () => undefined },

  pool: {
    matters(play, { how, pool }, { recipient }) {
      const held = play.state.pieces[recipient][pool];
      return how === 'gain' ? held < capacityOf(play, recipient, pool) : held > 0;
    },
    apply(play, { how, pool, amount = 0, plus }, { user, recipient }) {
      const size = Math.max(0, amount + sumOf(play, plus, user, recipient));
      const changed = addToPool(play, recipient, pool, how === 'gain' ? size : -size, 'ability');
      if (how === 'steal') addToPool(play, user, pool, -changed, 'ability');
    },
  },

  heal: {
    matters: ({ state }, _, { recipient }) => state.pieces[recipient].injuries > 0,
    apply(play, { amount }, { recipient }) {
      const { injuries } = play.state.pieces[recipient];
      const holds = Math.max(0, injuries - amount);
      change(play.state, recipient, { injuries: holds });
      play.events?.push({ type: 'healed', piece: idOf(play, recipient), injuries: injuries - holds, holds });
    },
  },

  'add-counter': {
    apply(play, { counter, amount = 1 }, { user, source, recipient }) {
      const dread = recipient === user ? source : user;
      if (counter === 'flee') change(play.state, recipient, { dread: dread === recipient ? NONE : dread });
      setCounter(play, recipient, counter, play.state.pieces[recipient].counters[counter] + amount);
    },
  },

  'remove-counter': {
    matters: ({ state }, { counter }, { recipient }) =>
      (counter ? [counter] : STATUSES).some((each) => state.pieces[recipient].counters[each] > 0),
    apply(play, { counter }, { recipient }) {
      for (const each of counter ? [counter] : STATUSES) setCounter(play, recipient, each, 0);
    },
  },
};
