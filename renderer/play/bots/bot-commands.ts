import type { Command } from '../../shell/commands/commands.svelte';
import type { PlayController } from '../controller.svelte';

/** Hints, and handing seats over. */
export function botCommands({ module, game, bots, hints, replayAt, isOver }: PlayController): Command[] {
  const live = replayAt === null;
  return [
    {
      id: 'hint',
      menu: 'game',
      group: 'hints',
      label: 'Ask for a hint',
      emblem: 'light-bulb',
      shortcut: 'H',
      enabled: live && !isOver,
      run: () => hints.ask(),
    },
    {
      id: 'follow-hint',
      menu: 'game',
      group: 'hints',
      label: 'Do what the hint says',
      shortcut: 'Shift+H',
      enabled: hints.shown !== null,
      run: () => hints.follow(),
    },
    {
      id: 'seats',
      menu: 'game',
      group: 'bots',
      label: 'Hand a seat to a bot, or take it back…',
      emblem: 'vintage-robot',
      shortcut: 'B',
      enabled: live,
      run: () => bots.setChoosing(true),
    },
    ...game.seats.map((seat): Command => ({
      id: `bot-${seat}`,
      menu: 'game',
      group: 'bots',
      label: `${module.seatName(game, seat)}: played by a bot`,
      enabled: live,
      checked: bots.levelOf(seat) !== undefined,
      run: () => bots.toggle(seat),
    })),
    {
      id: 'pause-bots',
      menu: 'game',
      group: 'bots',
      label: 'Pause a game of bots',
      shortcut: 'P',
      enabled: live && !isOver && bots.playAlone,
      checked: bots.paused,
      run: () => bots.setPaused(!bots.paused),
    },
  ];
}
