import type { Importer } from '../editor-module';
import UnderlayDialog from './UnderlayDialog.svelte';

export const UNDERLAY_IMPORTER: Importer = {
  label: 'A board to trace',
  about: 'A picture, or a page of a PDF, to lay under a map’s grid.',
  emblem: 'photo-camera',
  extensions: ['.png', '.jpg', '.jpeg', '.webp', '.pdf'],
  Dialog: UnderlayDialog,
};
