// Every game that the window knows. Each is loaded when it is first needed.
import type { EditorModule } from '../editor/editor-module';
import type { PrintModule } from '../print/print-module';
import type { CoverComponent, GameModule } from './game-module';

type Loader = () => Promise<{ default: unknown }>;

const GAMES: Record<
  string,
  { credit: string; module: Loader; cover: Loader; editor: Loader; printing: Loader }
> = {
  expedition: {
    credit: 'Expedition follows GRIMLORE Portal Tales, designed by Heiko Jacobs.',
    module: () => import('./expedition/module'),
    cover: () => import('./expedition/cover/EpisodeCover.svelte'),
    editor: () => import('./expedition/editor/module'),
    printing: () => import('./expedition/print/module'),
  },
};

export const [FIRST_GAME] = Object.keys(GAMES);
export const GAME_CREDITS = Object.values(GAMES).map(({ credit }) => credit);

// Shared code hands a game only what that game made, so its own types can be forgotten here.

export async function loadGame(ruleset: string): Promise<GameModule> {
  return (await GAMES[ruleset].module()).default as GameModule;
}

export async function loadCover(ruleset: string): Promise<CoverComponent> {
  return (await GAMES[ruleset].cover()).default as CoverComponent;
}

export async function loadEditor(ruleset: string): Promise<EditorModule> {
  return (await GAMES[ruleset].editor()).default as EditorModule;
}

export async function loadPrinting(ruleset: string): Promise<PrintModule> {
  return (await GAMES[ruleset].printing()).default as PrintModule;
}
