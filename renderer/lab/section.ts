import type { Section } from '../editor/editor-module';
import LabSection from './LabSection.svelte';

/** The same for the editor of every game. */
export const LAB_SECTION: Section = {
  id: 'lab',
  label: 'Lab',
  emblem: 'round-bottom-flask',
  View: LabSection,
};
