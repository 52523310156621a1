// Every game that the window knows. Each is loaded when it is first needed.
import type { Lesson } from '../../engine/teaching/lesson';
import type { EditorModule } from '../editor/editor-module';
import type { PrintModule } from '../print/print-module';
import type { CoverComponent, GameModule } from './game-module';

type Loader = () => Promise<{ default: unknown }>;

/** What the library says of a game's lesson, before that is loaded. */
interface Tutorial {
  /** What kind of game it is, and how long it takes to learn. */
  pitch: string;
  emblem: string;
  lesson: Loader;
}

interface Entry {
  name: string;
  credit: string;
  /** What an author who starts an episode is told of the game, and of its small starter. */
  workshop: { about: string; starter: string; emblem: string };
  module: Loader;
  cover: Loader;
  editor: Loader;
  printing: Loader;
  tutorial?: Tutorial;
  /** What its players call their rosters, if they keep any. Its set-up screen shows them. */
  rosters?: { name: string; emblem: string };
}

const GAMES: Record<string, Entry> = {
  expedition: {
    name: 'Expedition',
    credit: 'Follows GRIMLORE Portal Tales, designed by Heiko Jacobs.',
    workshop: {
      about: 'A party crosses a map together, against enemies that play themselves.',
      starter: 'One map and a few cards.',
      emblem: 'treasure-map',
    },
    module: () => import('./expedition/module'),
    cover: () => import('./expedition/cover/EpisodeCover.svelte'),
    editor: () => import('./expedition/editor/module'),
    printing: () => import('./expedition/print/module'),
    tutorial: {
      pitch: 'Lead a party across wild country, with enemies on its trail. Learn it in ten minutes.',
      emblem: 'goose',
      lesson: () => import('./expedition/lesson'),
    },
  },
  labyrinth: {
    name: 'Labyrinth',
    credit:
      'Follows Dungeon Twister, designed by Christophe Boelinger and published by Asmodee. Six scenarios follow his and those of Raphael Puch, Diplojak, Merenwen, Pierrick May and François Sansot.',
    workshop: {
      about: 'Two to four teams race each other through rooms that turn.',
      starter: 'Four rooms and a few cards.',
      emblem: 'maze',
    },
    module: () => import('./labyrinth/module'),
    cover: () => import('./labyrinth/cover/EpisodeCover.svelte'),
    editor: () => import('./labyrinth/editor/module'),
    printing: () => import('./labyrinth/print/module'),
    tutorial: {
      pitch: 'Race your team against another, through rooms that turn. Learn it in five minutes.',
      emblem: 'barn-owl',
      lesson: () => import('./labyrinth/lesson'),
    },
  },
  skirmish: {
    name: 'Skirmish',
    credit:
      'Follows Collision, by New World Gaming. We have only its supplement, so the core rules are our reconstruction.',
    workshop: {
      about: 'Two battlegroups fight for objectives in a dungeon.',
      starter: 'One dungeon, two battlegroups and a few rows of each table.',
      emblem: 'crossed-swords',
    },
    rosters: { name: 'Battlegroups', emblem: 'rally-the-troops' },
    module: () => import('./skirmish/module'),
    cover: () => import('./skirmish/cover/EpisodeCover.svelte'),
    editor: () => import('./skirmish/editor/module'),
    printing: () => import('./skirmish/print/module'),
    tutorial: {
      pitch: 'Muster a battlegroup, and fight for a dungeon. Learn it in five minutes.',
      emblem: 'seated-mouse',
      lesson: () => import('./skirmish/lesson'),
    },
  },
};

export const RULESETS = Object.keys(GAMES);
export const GAME_CREDITS = Object.values(GAMES).map(({ name, credit, workshop: { emblem } }) => ({
  name,
  credit,
  emblem,
}));
export const WORKSHOPS = Object.entries(GAMES).map(([ruleset, { name, workshop }]) => ({
  ruleset,
  name,
  ...workshop,
}));
export const TUTORIALS = Object.entries(GAMES).flatMap(([ruleset, { name, tutorial }]) =>
  tutorial ? { ruleset, name, ...tutorial } : [],
);

export function gameName(ruleset: string): string {
  return GAMES[ruleset]?.name ?? ruleset;
}

export function rostersOf(ruleset: string): Entry['rosters'] {
  return GAMES[ruleset]?.rosters;
}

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

export async function loadLesson(ruleset: string): Promise<Lesson> {
  return (await GAMES[ruleset].tutorial!.lesson()).default as Lesson;
}

export async function loadPrinting(ruleset: string): Promise<PrintModule> {
  return (await GAMES[ruleset].printing()).default as PrintModule;
}
