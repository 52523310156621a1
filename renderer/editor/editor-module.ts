import type { Component } from 'svelte';
import type { Episode, Setup } from '../../engine/core/ruleset';
import type { Authoring, Thing } from '../../engine/editing/authoring';
import type { GameModule } from '../games/game-module';
import type { LabModule } from '../lab/lab-module';
import type { Opening } from '../play/sitting';
import type { Editor } from './editor.svelte';

/** A place on the rail: a section, or a group of them. */
export type Stop = Pick<Section, 'id' | 'label' | 'emblem'>;

/** A tab of the editor. Its view reaches the editor through `useEditor`. */
export interface Section {
  /** The field of the episode that it edits. The first section also edits all that no other does. */
  id: string;
  label: string;
  emblem: string;
  View: Component;
  /** Other fields of the episode that it edits. */
  fields?: readonly string[];
  /** Sections with the very same group share one place on the rail, and have tabs. */
  group?: Stop;
}

/** Brings one kind of file into the episode, by way of a dialog. */
export interface Importer {
  label: string;
  about: string;
  emblem: string;
  /** With the dot, in small letters. */
  extensions: readonly string[];
  /** For an extension that other kinds of file have too. */
  recognises?(file: File): Promise<boolean>;
  Dialog: Component<{ file: File; onclose: () => void }>;
}

export interface Playtest {
  setup: Setup;
  /** The referee's changes that set up a position. */
  changes: string[];
  /** Is played in place of the draft, if that needs something added for the occasion. */
  episode?: Episode;
  opening?: Opening;
}

/** All that the editor needs from one game. */
export interface EditorModule<Content extends Episode = Episode> {
  game: GameModule;
  authoring: Authoring<Content>;
  sections: readonly Section[];
  importers: readonly Importer[];
  lab: LabModule;
  /** Any card of the draft, as it is printed. The editor measures each, to warn of text that does not fit. */
  PrintedCard: Component<{ list: string; thing: Thing }>;
  /** What to play, given where the author is. */
  playtest(editor: Editor<Content>, seed: number): Playtest;
}
