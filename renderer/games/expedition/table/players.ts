import { playerIn, playerOf } from '../../../../engine/expedition/series';
import type { Seat } from '../../../../engine/expedition/state';
import { botName, currentName } from '../../../play/bots/bot-names';
import type { Controller } from './director.svelte';

/** The person or the bot who has a side in a round. Null for a solo player without a name. */
export function nameOf({ game: { table }, bots }: Controller, side: Seat, round = 1): string | null {
  if (table.mode === 'versus')
    return currentName(playerOf(table, side, round)!, playerIn(table, side), bots.levelOf(side));
  const level = bots.levelOf('champions');
  return level ? botName(level) : playerOf(table, side, round);
}

/** In versus, by the player's place in the set-up. */
export function nameOfPlayer(controller: Controller, player: number): string {
  const leads = playerIn(controller.game.table, 'champions') === player;
  return nameOf(controller, leads ? 'champions' : 'opponents')!;
}
