import type { LabyrinthEpisode } from '../../../../engine/generated/labyrinth';
import { labyrinthAuthoring } from '../../../../engine/labyrinth/editing/authoring';
import type { EditorModule } from '../../../editor/editor-module';
import { SHEET_IMPORTER } from '../../../editor/sheets/importer';
import { LAB_SECTION } from '../../../lab/section';
import { PRINT_SECTION } from '../../../print/studio/section';
import { asAnyGame } from '../../game-module';
import { LABYRINTH_LAB } from '../lab/module';
import game from '../module';
import BoxSection from './BoxSection.svelte';
import CharacterSection from './cards/CharacterSection.svelte';
import ObjectSection from './cards/ObjectSection.svelte';
import PrintedCard from './cards/PrintedCard.svelte';
import EpisodeSection from './EpisodeSection.svelte';
import LayoutSection from './layouts/LayoutSection.svelte';
import { playtestOf } from './playtest';
import RoomSection from './rooms/RoomSection.svelte';
import RulesSection from './rules/RulesSection.svelte';
import ScenarioSection from './scenarios/ScenarioSection.svelte';

const module: EditorModule<LabyrinthEpisode> = {
  game: asAnyGame(game),
  authoring: labyrinthAuthoring,
  sections: [
    { id: 'episode', label: 'Episode', emblem: 'book-cover', View: EpisodeSection },
    { id: 'pairs', label: 'Rooms', emblem: 'maze', View: RoomSection },
    { id: 'layouts', label: 'Layouts', emblem: 'divided-square', View: LayoutSection },
    { id: 'characters', label: 'Characters', emblem: 'barbute', View: CharacterSection },
    { id: 'objects', label: 'Objects', emblem: 'swap-bag', View: ObjectSection },
    { id: 'boxes', label: 'Boxes', emblem: 'cardboard-box', View: BoxSection },
    { id: 'scenarios', label: 'Scenarios', emblem: 'direction-signs', View: ScenarioSection },
    { id: 'rules', label: 'Rules', emblem: 'scales', View: RulesSection },
    LAB_SECTION,
    PRINT_SECTION,
  ],
  importers: [SHEET_IMPORTER],
  lab: LABYRINTH_LAB,
  PrintedCard,
  playtest: playtestOf,
};

export default module;
