import { expeditionAuthoring } from '../../../../engine/expedition/editing/authoring';
import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
import type { EditorModule } from '../../../editor/editor-module';
import { SHEET_IMPORTER } from '../../../editor/sheets/importer';
import { TILED_IMPORTER } from '../../../editor/tiled/importer';
import { UNDERLAY_IMPORTER } from '../../../editor/underlay/importer';
import { LAB_SECTION } from '../../../lab/section';
import { PRINT_SECTION } from '../../../print/studio/section';
import { asAnyGame } from '../../game-module';
import { EXPEDITION_LAB } from '../lab/module';
import game from '../module';
import ChallengeSection from './cards/ChallengeSection.svelte';
import ChampionSection from './cards/ChampionSection.svelte';
import EventSection from './cards/EventSection.svelte';
import OpponentSection from './cards/OpponentSection.svelte';
import PrintedCard from './cards/PrintedCard.svelte';
import EpisodeSection from './EpisodeSection.svelte';
import MapSection from './map/MapSection.svelte';
import { playtestOf } from './playtest';
import RulesSection from './rules/RulesSection.svelte';
import ScenarioSection from './scenarios/ScenarioSection.svelte';

const module: EditorModule<ExpeditionEpisode> = {
  game: asAnyGame(game),
  authoring: expeditionAuthoring,
  sections: [
    { id: 'episode', label: 'Episode', emblem: 'book-cover', View: EpisodeSection },
    { id: 'maps', label: 'Maps', emblem: 'treasure-map', View: MapSection },
    { id: 'champions', label: 'Champions', emblem: 'visored-helm', View: ChampionSection },
    { id: 'opponents', label: 'Opponents', emblem: 'wolf-head', View: OpponentSection },
    { id: 'challenges', label: 'Challenges', emblem: 'rolling-dices', View: ChallengeSection },
    { id: 'events', label: 'Events', emblem: 'card-draw', View: EventSection },
    { id: 'scenarios', label: 'Scenarios', emblem: 'direction-signs', View: ScenarioSection },
    { id: 'rules', label: 'Rules', emblem: 'scales', View: RulesSection },
    LAB_SECTION,
    PRINT_SECTION,
  ],
  importers: [SHEET_IMPORTER, TILED_IMPORTER, UNDERLAY_IMPORTER],
  lab: EXPEDITION_LAB,
  PrintedCard,
  playtest: playtestOf,
};

export default module;
