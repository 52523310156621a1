import { capitalised } from '../../../../engine/core/words';
import type { SkirmishEpisode } from '../../../../engine/generated/skirmish';
import { TABLE_NAMES } from '../../../../engine/skirmish/content/tables';
import { skirmishAuthoring } from '../../../../engine/skirmish/editing/authoring';
import type { EditorModule, Section } from '../../../editor/editor-module';
import { SHEET_IMPORTER } from '../../../editor/sheets/importer';
import { TILED_IMPORTER } from '../../../editor/tiled/importer';
import { UNDERLAY_IMPORTER } from '../../../editor/underlay/importer';
import { LAB_SECTION } from '../../../lab/section';
import { PRINT_SECTION } from '../../../print/studio/section';
import { asAnyGame } from '../../game-module';
import { SKIRMISH_LAB } from '../lab/module';
import { TABLE_LOOKS } from '../looks';
import game from '../module';
import BattlegroupSection from './battlegroups/BattlegroupSection.svelte';
import EpisodeSection from './EpisodeSection.svelte';
import MapSection from './map/MapSection.svelte';
import { playtestOf } from './playtest';
import RulesSection from './rules/RulesSection.svelte';
import ScenarioSection from './scenarios/ScenarioSection.svelte';
import PrintedCard from './tables/PrintedCard.svelte';
import TableSection from './tables/TableSection.svelte';

const TABLES = { id: 'tables', label: 'Tables', emblem: 'card-random' };

const tableSections = TABLE_NAMES.map((id): Section => ({
  id,
  label: capitalised(id),
  emblem: TABLE_LOOKS[id].emblem,
  View: TableSection,
  fields: id === 'races' ? ['pricing'] : [],
  group: TABLES,
}));

const module: EditorModule<SkirmishEpisode> = {
  game: asAnyGame(game),
  authoring: skirmishAuthoring,
  sections: [
    { id: 'episode', label: 'Episode', emblem: 'book-cover', View: EpisodeSection },
    { id: 'maps', label: 'Maps', emblem: 'dungeon-gate', View: MapSection },
    ...tableSections,
    { id: 'battlegroups', label: 'Battlegroups', emblem: 'rally-the-troops', View: BattlegroupSection },
    { id: 'scenarios', label: 'Scenarios', emblem: 'direction-signs', View: ScenarioSection },
    { id: 'rules', label: 'Rules', emblem: 'scales', View: RulesSection },
    LAB_SECTION,
    PRINT_SECTION,
  ],
  importers: [
    SHEET_IMPORTER,
    { ...TILED_IMPORTER, about: 'A .tmx or .tmj file of squares. It becomes a new map.' },
    UNDERLAY_IMPORTER,
  ],
  lab: SKIRMISH_LAB,
  PrintedCard,
  playtest: playtestOf,
};

export default module;
