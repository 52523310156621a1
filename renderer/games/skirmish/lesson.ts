export { SKIRMISH_LESSON as default } from '../../../engine/skirmish/teaching/lesson';
