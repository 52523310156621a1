import type { ExpeditionEvent } from '../../../../engine/expedition/events';
import type { Table } from '../../../../engine/expedition/table';
import type { LineStyle } from '../../../play/log-lines';
import { unitLook } from '../looks';

function toneOf(event: ExpeditionEvent, isChampion: boolean): LineStyle['tone'] {
  switch (event.type) {
    case 'turn':
    case 'ended':
      return 'heading';
    case 'referee':
    case 'manual':
      return 'ruling';
    case 'roll':
    case 'hunt':
    case 'test':
    case 'test-roll':
    case 'shuffle':
      return 'quiet';
    case 'draw':
      return ['wilderness', 'challenge'].includes(event.card) ? 'quiet' : undefined;
    case 'safe':
    case 'acquire':
      return 'good';
    case 'spawn':
      return 'bad';
    case 'defeated':
      return isChampion ? 'bad' : 'good';
    case 'change':
      if (event.cause === 'reroll') return undefined;
      return event.amount > 0 === isChampion ? 'good' : 'bad';
    default:
      return undefined;
  }
}

export function logStyle(table: Table, event: ExpeditionEvent): LineStyle {
  const look = 'unit' in event && event.unit !== null ? unitLook(table, event.unit) : undefined;
  return { tone: toneOf(event, look?.shape === 'round'), colour: look?.colour };
}
