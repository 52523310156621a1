// The prompt's two lines.
import { capitalised, listOf } from '../../../../engine/core/words';
import { sideOf } from '../../../../engine/skirmish/rules/pieces';
import { NONE } from '../../../../engine/skirmish/state';
import { SEATS } from '../../../../engine/skirmish/table';
import { pieceName, seatName } from '../../../../engine/skirmish/text/names';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';
import { deedName } from './intent-words';
import { subjectOf } from './intents';

/** The side that the prompt is about: whoever decides, or else whose activation it is. NONE for neither. */
export function sideInPrompt({ play, sight, controller }: Director): number {
  const active = sight.active ? sideOf(play, sight.active.piece) : NONE;
  const actor = sight.actor ?? NONE;
  return actor === NONE || (controller.isRunning && active !== NONE) ? active : actor;
}

export function progressOf({ table, sight: { turn, phase, outcome } }: Director): string {
  if (turn === 0) return 'Setting up';
  return `Turn ${turn} of ${table.lastTurn}${outcome === null ? ` · Phase ${phase}` : ''}`;
}

export function whoOf(director: Director, { frame }: Aiming): string {
  const { sight, controller } = director;
  const seat = SEATS[sideInPrompt(director)];
  if (frame && sight.actor === NONE) return 'Your own dice';
  if (!seat) return sight.turn === 0 ? 'Setting up' : 'The battle';
  const stage = sight.turn === 0 ? 'sets up' : frame?.kind === 'window' ? 'may react' : 'to play';
  const player = controller.playerName(seat);
  return `${seatName(seat)} ${stage}${player ? ` · ${player}` : ''}`;
}

function instructionOf({ table, play, sight }: Director, aiming: Aiming): string | undefined {
  const { frame, armed, menu, intents, options, offers } = aiming;
  const name = pieceName(table, subjectOf(play));
  const [first] = options;
  if (menu) return 'That could mean several things. Which one?';
  if (armed)
    return `${deedName(table, armed)}: point at a lit square for the odds, and click it or press Enter.`;
  if (frame?.kind === 'facing')
    return `Which way does ${name} face? Click that way. The outline shows the front.`;
  if (frame?.kind === 'pick' && sight.turn === 0 && first.type === 'pick')
    return `Click a lit square to deploy ${pieceName(table, first.piece)}, or pick another character on the right.`;
  if (frame?.kind !== 'act') return undefined;
  if (sight.pieces[subjectOf(play)].at === NONE)
    return intents.some(({ route }) => route)
      ? `${name} comes in through an entry point: click a dotted square.`
      : undefined;
  const clicks = [
    intents.some(({ route, deed }) => route && !deed) && 'a dotted square',
    intents.some(({ deed }) => deed) && 'a marked character',
    offers.some(({ place, refusal }) => place !== 'prompt' && !refusal) && 'an action on the right',
  ].filter((click) => click !== false);
  return clicks.length > 0
    ? `${name}: click ${listOf(clicks, 'or')}.`
    : `${name} can do nothing more for now.`;
}

export function textOf(director: Director, aiming: Aiming): string {
  const { controller, interlude } = director;
  // The heading names the seat already.
  const question = (): string =>
    capitalised(controller.game.prompt(controller.state).replace(/^(Red|Blue): /, ''));
  return interlude ?? instructionOf(director, aiming) ?? question();
}
