export { EXPEDITION_LESSON as default } from '../../../engine/expedition/teaching/lesson';
