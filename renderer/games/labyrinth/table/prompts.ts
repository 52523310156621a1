// The prompt's two lines.
import { count } from '../../../../engine/core/words';
import { nextToPlace } from '../../../../engine/labyrinth/rules/revealing';
import { NOBODY } from '../../../../engine/labyrinth/state';
import { seatNamed, tokenName } from '../../../../engine/labyrinth/table';
import { DEED_WORDS } from '../../../../engine/labyrinth/text/deed-text';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';
import type { Hiding } from './hiding.svelte';

/** The seat that the prompt is about: whoever decides, or else whose turn it is. */
export function seatInPrompt({ table, sight, controller }: Director): number {
  const actor = seatNamed(table, controller.busy ? null : controller.game.actor(sight));
  return actor === NOBODY ? sight.turn.seat : actor;
}

/** So many rounds before a limit ends the game, the players are told. */
const NOTICE = 3;

export function progressOf({ table: { rules }, sight }: Director): string {
  const { round, stirredIn, decisive, outcome } = sight;
  if (round === 0) return 'Setting up';
  const last = Math.min(rules.roundLimit, stirredIn + rules.quietRounds);
  if (outcome === null && decisive) return `Round ${round} · Target reached`;
  return outcome === null && last - round < NOTICE ? `Round ${round} of ${last}` : `Round ${round}`;
}

export function whoOf(director: Director): string {
  const { table, sight, controller } = director;
  const seat = table.seats[seatInPrompt(director)];
  if (!seat) return 'Setting up';
  const stage =
    sight.round === 0 ? 'sets up' : seat === table.seats[sight.turn.seat] ? 'to play' : 'to answer';
  const player = controller.playerName(seat.id);
  return `${seat.name} ${stage}${player ? ` · ${player}` : ''}`;
}

function instructionOf({ table, play }: Director, aiming: Aiming, { held }: Hiding): string | undefined {
  const { frame, selected, aims, menu, able } = aiming;
  const name = selected && tokenName(table, selected.id);
  if (menu) return 'That could mean several things. Which one?';
  if (aims) {
    const { label, question } = DEED_WORDS[aims[0].act!.deed];
    return `${label}, with ${name}. ${question}`;
  }
  switch (frame?.kind) {
    case 'line-up':
      return `Who starts on ${table.board.names[table.board.lines[frame.seat].spots[frame.nth]]}? Choose a character on the right.`;
    case 'hiding-place':
      return `Click a room to hide ${table.cards[held!].name} in it until that room is revealed, or choose another token first.`;
    case 'action-card':
      return 'Play an action card. Its number is your action points.';
    case 'act':
      if (able.length === 0) return 'None of your characters can act. End the turn.';
      if (name) return `${name}: click a lit square, or choose an action.`;
      return `Click one of your characters${aiming.acts.some(({ deed }) => deed === 'reveal') ? ', or a lit room to reveal it' : ''}.`;
    case 'move': {
      const offers = (...types: string[]): boolean => aiming.options.some(({ type }) => types.includes(type));
      const state = `${name} has ${count(frame.left, 'step')} left${offers('stop') || frame.steps === 0 ? '' : ', and cannot stop here'}.`;
      return `${state} Click a square${offers('take', 'drop') ? ', or a button on the right' : ' to go on'}.`;
    }
    case 'place-tokens': {
      const why = play.state.actor === play.state.turn.seat ? '' : ' Nobody places their own objects.';
      return `Place ${tokenName(table, nextToPlace(play, frame.place)!.id)} on a lit square.${why}`;
    }
    case 'ally':
      return 'Your glowing characters may join a side. They score nothing, and share a defeat.';
    case 'combat-card':
      return 'Pick one of these cards to add to your strength.';
    default:
      return undefined;
  }
}

export function textOf(director: Director, aiming: Aiming, hiding: Hiding): string {
  const { controller, narration, proceed } = director;
  // The heading names the seat already.
  const question = (): string => controller.game.prompt(controller.state).replace(/^[\w ]+: /, '');
  if (proceed) return narration ?? '';
  return director.interlude ?? instructionOf(director, aiming, hiding) ?? question();
}
