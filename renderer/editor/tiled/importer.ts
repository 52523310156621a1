import type { Importer } from '../editor-module';
import TiledImportDialog from './TiledImportDialog.svelte';

export const TILED_IMPORTER: Importer = {
  label: 'A map from Tiled',
  about: 'A .tmx or .tmj file, square or hexagonal. It becomes a new map.',
  emblem: 'treasure-map',
  extensions: ['.tmx', '.tmj'],
  Dialog: TiledImportDialog,
};
