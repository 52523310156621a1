import type { Bot } from './bots';
import { quick } from './quick';

export const strong: Bot = quick;
