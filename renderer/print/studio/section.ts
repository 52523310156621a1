import type { Section } from '../../editor/editor-module';
import PrintSection from './PrintSection.svelte';

/** The same for the editor of every game. */
export const PRINT_SECTION: Section = { id: 'print', label: 'Print', emblem: 'scissors', View: PrintSection };
