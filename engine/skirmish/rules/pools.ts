// Endurance and Mana.
import type { EventOf } from '../events';
import { change, idOf } from './pieces';
import type { Play } from './play';
import { statOf } from './stats';

export type Pool = 'endurance' | 'mana';
export type Cost = Partial<Record<Pool, number>>;

export function capacityOf(play: Play, index: number, pool: Pool): number {
  return pool === 'mana' ? statOf(play, index, 'mana') : play.table.rules.maxEndurance;
}

/** Stays between 0 and the capacity. Returns the change that was made. */
export function addToPool(
  play: Play,
  index: number,
  pool: Pool,
  amount: number,
  why: EventOf<'pool'>['why'],
): number {
  const held = play.state.pieces[index][pool];
  const holds =
    amount < 0
      ? Math.max(0, held + amount)
      : Math.max(held, Math.min(capacityOf(play, index, pool), held + amount));
  if (holds === held) return 0;
  change(play.state, index, { [pool]: holds });
  play.events?.push({ type: 'pool', piece: idOf(play, index), pool, change: holds - held, holds, why });
  return holds - held;
}

export function canPay({ state }: Play, index: number, { endurance = 0, mana = 0 }: Cost): boolean {
  return state.pieces[index].endurance >= endurance && state.pieces[index].mana >= mana;
}

/** Pays as much as it has. */
export function pay(play: Play, index: number, { endurance = 0, mana = 0 }: Cost): void {
  const paid = -addToPool(play, index, 'endurance', -endurance, 'paid');
  if (paid > 0) change(play.state, index, { spent: play.state.pieces[index].spent + paid });
  addToPool(play, index, 'mana', -mana, 'paid');
}
