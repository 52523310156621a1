// A person who plays as the quick bot would, with nothing but the pointer, or nothing but keys.
import { seatBots } from '../../engine/bots/bots';
import { Random } from '../../engine/core/random';
import type { Action, ActionOf } from '../../engine/labyrinth/actions';
import { topFrame } from '../../engine/labyrinth/rules/play';
import { tokenNamed } from '../../engine/labyrinth/rules/tokens';
import { readTokenId } from '../../engine/labyrinth/table';
import { DEED_WORDS } from '../../engine/labyrinth/text/deed-text';
import type { Maze, SavedLabyrinth } from './labyrinth';

/** The bot's next decision, with the rest of the deed or the hiding that it begins. */
function nextGesture({ game, state, length }: SavedLabyrinth): Action[] {
  const seat = game.actor(state)!;
  const [bot, trial, random] = [
    seatBots(game, { [seat]: 'quick' }).get(seat)!,
    game.clone(state),
    Random.seeded(length),
  ];
  const actions: Action[] = [];
  do {
    actions.push(bot(trial, random));
    game.apply(trial, actions.at(-1)!);
  } while (['aim', 'move', 'hide'].includes(topFrame(trial)?.kind ?? ''));
  return actions;
}

async function walk(
  maze: Maze,
  { game: { table } }: SavedLabyrinth,
  actions: Action[],
  isStepwise: boolean,
): Promise<void> {
  for (const action of isStepwise ? actions : actions.filter(({ type }) => type === 'step').slice(-1)) {
    if (action.type === 'step') await maze.clickSquare(table.board.names[action.cell]);
    else if (action.type === 'take' || action.type === 'drop') {
      const verb = action.type === 'take' ? 'Take' : '(Drop|Hand over)';
      await maze.click(new RegExp(`^${verb} ${readTokenId(table, action.token).card.name}`));
    }
  }
  const choices = maze.page.getByRole('group', { name: 'Choices' });
  if (await choices.isVisible()) await maze.click(/^(Move to|Pick up|Go to|Escape at) /);
  if (await maze.button('Stop here').isVisible()) await maze.click('Stop here');
}

async function act(maze: Maze, saved: SavedLabyrinth, [first, ...rest]: Action[]): Promise<void> {
  const { deed, token, source } = first as ActionOf<'act'>;
  const {
    state,
    game: { table },
  } = saved;
  const { name } = readTokenId(table, token).card;
  await maze.use(maze.page.getByRole('region', { name: 'Blue', exact: true }).getByRole('button', { name }));
  if (deed === 'move') {
    const isPlain = rest.every(({ type }) => type === 'step' || type === 'stop');
    if (!isPlain) await maze.click('Step by step');
    return walk(maze, saved, rest, !isPlain);
  }
  const aim = rest[0] as ActionOf<'at'> | undefined;
  if (deed === 'rotate') {
    const isOwn = aim!.place === table.board.placeAt[tokenNamed(state, token).at];
    return maze.click(`Turn ${isOwn ? 'this room' : 'the twin'} ${aim!.way}`);
  }
  await maze.click(source ? new RegExp(`^${DEED_WORDS[deed].label}: (?!not now)`) : DEED_WORDS[deed].label);
  if (!aim || !(await maze.button('Back').isVisible())) return;
  const cell =
    aim.cell ?? (aim.token ? tokenNamed(state, aim.token).at : table.board.places[aim.place!].cells[12]);
  await maze.clickSquare(table.board.names[cell]);
}

/** Makes one decision, or one whole deed, for Blue. Says whether the game goes on. */
export async function playOn(maze: Maze): Promise<boolean> {
  while (await maze.button('Continue').isVisible()) await maze.click('Continue');
  const saved = maze.saved();
  if (saved.state.outcome !== null) return false;
  const { cards, board } = saved.game.table;
  const actions = nextGesture(saved);
  const [first, second] = actions;
  if (first.type === 'act') await act(maze, saved, actions);
  else if (first.type === 'start') await maze.click(cards[first.card].name);
  else if (first.type === 'room') {
    await maze.click(cards[(second as ActionOf<'hide'>).card].name);
    await maze.clickSquare(board.names[board.places[first.place].cells[12]]);
  } else if (first.type === 'place') await maze.clickSquare(board.names[first.cell]);
  else if (first.type === 'play' || first.type === 'card') await maze.click(`Play the ${first.value}`);
  else if (first.type === 'end') await maze.click('End turn');
  else throw new Error(`There is no click for “${saved.game.write(first)}”.`);
  return true;
}
