import type { Command } from '../shell/commands/commands.svelte';
import { ask, type Question } from '../shell/messages/questions.svelte';
import { botCommands } from './bots/bot-commands';
import type { PlayController } from './controller.svelte';

const REFEREE_WARNING: Question = {
  title: 'The referee may learn secrets',
  paragraphs: [
    'What is hidden stays face down. But correcting a draw lists what else could have come, and a change may lay a secret open.',
    'Go on only if everybody at the table agrees.',
  ],
  answers: [{ value: 'yes', label: 'Be the referee' }],
};

async function setRefereeing(controller: PlayController, on: boolean): Promise<void> {
  const warns = on && controller.secrecy.coversDraws && !controller.isOver;
  if (!warns || (await ask(REFEREE_WARNING))) controller.setRefereeing(on);
}

/** What the menus offer at every game's table. */
export function playCommands(controller: PlayController): Command[] {
  const { refereeing, ownDice, secrecy } = controller;
  const { secrets } = controller.module;
  const live = controller.replayAt === null;
  // Whoever entered the draws of a game with secrets would learn those.
  const dice: Command = {
    id: 'own-dice',
    menu: 'game',
    group: 'ways',
    label: 'Use my own dice and cards',
    emblem: 'rolling-dices',
    enabled: live,
    checked: ownDice,
    run: () => controller.setOwnDice(!ownDice),
  };
  const commands: Command[] = [
    {
      id: 'save-as',
      menu: 'file',
      group: 'save',
      label: 'Save as…',
      emblem: 'bookmarklet',
      shortcut: 'CmdOrCtrl+S',
      enabled: !controller.isPlaytest && !controller.tutor,
      run: () => controller.saver.saveAs(),
    },
    {
      id: 'undo',
      menu: 'edit',
      group: 'history',
      label: 'Undo',
      emblem: 'anticlockwise-rotation',
      shortcut: 'CmdOrCtrl+Z',
      enabled: live,
      run: () => controller.undo(),
    },
    {
      id: 'redo',
      menu: 'edit',
      group: 'history',
      label: 'Redo',
      emblem: 'clockwise-rotation',
      shortcut: 'CmdOrCtrl+Shift+Z',
      enabled: live && controller.canRedo,
      run: () => controller.redo(),
    },
    ...botCommands(controller),
    ...(secrets && !secrets.drawsAreOpen ? [] : [dice]),
    {
      id: 'referee',
      menu: 'game',
      group: 'ways',
      label: 'Referee mode',
      emblem: 'scales',
      shortcut: 'R',
      enabled: live,
      checked: refereeing,
      run: () => setRefereeing(controller, !refereeing),
    },
  ];
  if (secrecy.isScreenShared)
    commands.push({
      id: 'peek',
      menu: 'game',
      group: 'hints',
      label: 'Peek at my secrets',
      emblem: 'semi-closed-eye',
      shortcut: 'V',
      enabled: secrecy.isPeeking || (controller.isAsking && secrecy.canPeek),
      checked: secrecy.isPeeking,
      run: () => controller.peek(!secrecy.isPeeking),
    });
  // Any of these would take the game off a lesson's script.
  return controller.tutor?.isLeading ? commands.map((each) => ({ ...each, enabled: false })) : commands;
}
