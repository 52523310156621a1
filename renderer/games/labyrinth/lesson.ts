export { LABYRINTH_LESSON as default } from '../../../engine/labyrinth/teaching/lesson';
