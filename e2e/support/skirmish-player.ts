// A person who plays as the quick bot would, with nothing but the pointer, or nothing but keys.
import { seatBots } from '../../engine/bots/bots';
import { Random } from '../../engine/core/random';
import { type Action, PACES } from '../../engine/skirmish/actions';
import { type Play, topFrame } from '../../engine/skirmish/rules/play';
import { choicesOf } from '../../renderer/games/skirmish/table/choices';
import { cellsOf } from '../../renderer/games/skirmish/table/intents';
import type { Battlefield, SavedSkirmish } from './skirmish';

/** The bot's next decision, with the aim or the whole move that it begins. */
function nextGesture({ game, state, length }: SavedSkirmish): Action[] {
  const seat = game.actor(state)!;
  const [bot, trial] = [seatBots(game, { [seat]: 'quick' }).get(seat)!, game.clone(state)];
  const actions: Action[] = [];
  do {
    actions.push(bot(trial, Random.seeded(length)));
    game.apply(trial, actions.at(-1)!);
  } while (topFrame(state)!.kind === 'act' && ['aim', 'move'].includes(topFrame(trial)?.kind ?? ''));
  return actions;
}

async function clickOn(field: Battlefield, play: Play, action: Action): Promise<void> {
  await field.clickSquare(play.table.board.names[cellsOf(play, action)[0]]);
  const meanings = field.page.getByRole('group', { name: 'Choices' }).getByRole('button', { name: / here/ });
  if (await meanings.isVisible()) await field.use(meanings);
}

/** Makes one gesture, and says whether the game goes on. */
export async function playOn(field: Battlefield): Promise<boolean> {
  await field.settled();
  const saved = field.saved();
  const { game, state } = saved;
  if (game.actor(state) === null) return false;
  const [play, [first, ...rest]] = [{ table: game.table, state }, nextGesture(saved)];
  const choice = choicesOf(play).find(
    ({ deed, intent }) => game.write(deed ?? intent!.actions[0]) === game.write(first),
  );
  if (PACES.some((pace) => pace === first.type))
    await clickOn(
      field,
      play,
      rest.findLast(({ type }) => type === 'to')!,
    );
  else if (!choice) await clickOn(field, play, first);
  else {
    const panel = choice.place === 'prompt' ? 'Prompt' : choice.place === 'stage' ? 'Choices' : 'Actions';
    const buttons = field.page.getByLabel(panel, { exact: true }).locator('.offer');
    await field.use(buttons.filter({ hasText: choice.label }).first());
    if (!choice.intent) await clickOn(field, play, rest[0] ?? { type: 'target', piece: choice.deed!.piece });
  }
  return true;
}
